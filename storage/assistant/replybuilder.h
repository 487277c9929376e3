#pragma once

#include "storage/assistant/promptcheck.h"
#include "storage/assistant/serverrefusal.h"

#include "models/common/jsonview.h"
#include <map>

namespace secondturn {

/** Puts a reply together from a stream's chunks, or from one whole response. */
class ReplyBuilder
{
public:
    /** Throws ServerRefusal for an error, and ChatError for what is no JSON. */
    void add(const QByteArray& chunk);

    QString textSoFar() const;
    bool hasEnded() const { return m_done; }
    TokenUsage usage() const { return m_usage; }
    PromptCount promptCount() const { return {m_usage.prompt, m_cachedTokens}; }
    /** Whether it reached the token limit, and reasoning had used some of that. */
    bool ranOutAfterReasoning() const;
    /** Throws ChatError unless the server said that the reply is whole. */
    ChatReply finished() const;

private:
    void addMessage(const JsonView& message);
    void addContent(const JsonView& content);
    void addUsage(const JsonView& usage);

    QString m_content;
    std::map<int, ToolCall> m_calls;
    QString m_finishReason;
    TokenUsage m_usage;
    qint64 m_cachedTokens = 0;
    bool m_reasonedApart = false; // outside its content
    bool m_done = false;
};

} // namespace secondturn
