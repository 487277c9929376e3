#include "models/assistant/conversation.h"

#include "models/study/kindguess.h"
#include "models/training/examples.h"

namespace secondturn {

std::vector<Message> instructedPrompt(const Query& query, const QString& instructions)
{
    std::vector<Message> messages = promptOf(query);
    if (!instructions.isEmpty() && messages.front().role == "system")
        messages.front().content.prepend(instructions + "\n\n");
    else if (!instructions.isEmpty())
        messages.insert(messages.begin(), {.role = "system", .content = instructions});
    return messages;
}

ChatRequest continuation(const Query& query, const Candidate& candidate, std::span<const Turn> turns,
                         const QString& instructions)
{
    ChatRequest request{instructedPrompt(query, instructions), query.tools};
    // As text, since servers reject a call that no result follows.
    QString said = withCalls(candidate.text, candidate.toolCalls);
    for (const Turn& turn : turns) {
        request.messages.push_back(
            {.role = "assistant", .content = std::exchange(said, withCalls(turn.answer, turn.toolCalls))});
        request.messages.push_back({.role = "user", .content = turn.reply});
    }
    return request;
}

bool asksAgain(const Turn& turn)
{
    return asks(guessKind({.text = turn.answer, .toolCalls = turn.toolCalls}));
}

QString withCalls(const QString& text, const std::vector<ToolCall>& calls)
{
    QStringList parts{text};
    for (const ToolCall& call : calls)
        parts << call.name + '(' + call.arguments.text + ')';
    parts.removeAll(QString());
    return parts.join('\n');
}

QString transcriptOf(const std::vector<Message>& messages)
{
    QStringList lines;
    for (const Message& message : messages)
        lines << message.role.left(1).toUpper() + message.role.mid(1) + ": " +
                     withCalls(message.content, message.toolCalls);
    return lines.join('\n');
}

} // namespace secondturn
