#include "storage/formats/dialogue.h"

#include "models/common/error.h"
#include "models/common/tr.h"

namespace secondturn {

namespace {

QString asText(const Message& message)
{
    const auto fenced = [](const QString& code) { return "````\n" + code + "\n````"; };
    QStringList parts{message.role == "tool" ? fenced("→ " + message.content) : message.content};
    for (const ToolCall& call : message.toolCalls)
        parts << fenced(call.name + '(' + call.arguments.text + ')');
    parts.removeAll(QString());
    return parts.join("\n\n");
}

void append(QString& text, const QString& more)
{
    text += text.isEmpty() || more.isEmpty() ? more : "\n\n" + more;
}

} // namespace

Candidate candidateFromDialogue(std::span<const Message> afterQuery, std::optional<Key> intent)
{
    if (afterQuery.empty() || afterQuery.front().role != "assistant")
        throw RecordError({}, Tr::tr("no message from the assistant follows the user's"));
    Candidate candidate{.text = afterQuery.front().content, .toolCalls = afterQuery.front().toolCalls};
    std::vector<Exchange> turns;
    for (const Message& message : afterQuery.subspan(1)) {
        const bool isReply = message.role == "user";
        if (turns.empty() || (isReply && !turns.back().answer.isEmpty()))
            turns.emplace_back();
        append(isReply ? turns.back().reply : turns.back().answer, asText(message));
    }
    if (!turns.empty())
        candidate.followUps.push_back({intent, turns});
    return candidate;
}

} // namespace secondturn
