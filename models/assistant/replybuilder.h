#pragma once

#include "models/assistant/chat.h"

#include <map>

class QJsonObject;

namespace secondturn {

/** Puts a reply together from a stream's chunks, or from one whole response. */
class ReplyBuilder
{
public:
    /** Throws ChatError for an error, and for what is no JSON. */
    void add(const QByteArray& chunk);

    QString textSoFar() const;
    bool hasEnded() const { return m_done; }
    TokenUsage usage() const { return m_usage; }
    /** Throws ChatError unless the server said that the reply is whole. */
    ChatReply finished() const;

private:
    void addMessage(const QJsonObject& message);

    QString m_content;
    std::map<int, ToolCall> m_calls;
    QString m_finishReason;
    TokenUsage m_usage;
    bool m_done = false;
};

/** The server's own words in an error's body, which may be JSON or plain text. */
QString serverMessage(const QByteArray& body);

} // namespace secondturn
