#pragma once

#include "models/assistant/chat.h"

#include <map>

namespace secondturn {

/** Servers take tool names of up to 64 letters, digits, "_" and "-". Any other name goes under an alias. */
class ToolNames
{
public:
    /** For the request's tools, and the calls in its messages. */
    explicit ToolNames(const ChatRequest& request);

    QString sent(const QString& name) const;
    QString original(const QString& sentName) const;

private:
    std::map<QString, QString> m_aliases;
};

} // namespace secondturn
