#include "storage/assistant/toolnames.h"

#include <QCryptographicHash>
#include <QRegularExpression>

#include "models/common/jsonview.h"
#include <set>

namespace secondturn {

ToolNames::ToolNames(const ChatRequest& request)
{
    constexpr qsizetype longest = 64;
    static const QRegularExpression notAllowed("[^A-Za-z0-9_-]");
    std::set<QString> names;
    for (const JsonView& tool : JsonView(request.tools).items())
        names.insert(tool["function"]["name"].text(tool["name"].text()));
    for (const Message& message : request.messages) {
        for (const ToolCall& call : message.toolCalls)
            names.insert(call.name);
    }
    std::set<QString> taken = names;
    for (const QString& name : names) {
        if (name.size() <= longest && !name.contains(notAllowed))
            continue;
        QString alias = QString(name).replace(notAllowed, "_");
        if (alias.size() > longest || taken.contains(alias)) {
            const QString mark =
                '_' + QCryptographicHash::hash(name.toUtf8(), QCryptographicHash::Sha256).toHex().left(8);
            alias = alias.left(longest - mark.size()) + mark;
        }
        taken.insert(alias);
        m_aliases[name] = alias;
    }
}

QString ToolNames::sent(const QString& name) const
{
    return m_aliases.contains(name) ? m_aliases.at(name) : name;
}

QString ToolNames::original(const QString& sentName) const
{
    const auto found =
        std::ranges::find_if(m_aliases, [&](const auto& entry) { return entry.second == sentName; });
    return found == m_aliases.end() ? sentName : found->first;
}

} // namespace secondturn
