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
    std::vector<Message> dialogue = dialogueOf(candidate, turns);
    while (!dialogue.empty() && dialogue.back().role == "assistant")
        dialogue.pop_back();
    for (auto message = dialogue.begin(); message != dialogue.end();) {
        const auto next = std::find_if(message + 1, dialogue.end(),
                                       [](const Message& each) { return each.role != "tool"; });
        // As text, since servers reject a call that no result follows.
        if (const std::span step(message, next); !openCalls(step).empty())
            request.messages.push_back({.role = "assistant", .content = sideAsText(step)});
        else
            request.messages.insert(request.messages.end(), message, next);
        message = next;
    }
    return request;
}

bool asksAgain(const Turn& turn)
{
    const std::vector<Message> side = sideOf(turn);
    return !side.empty() && side.back().role == "assistant" &&
           asks(guessKind({.text = side.back().content, .toolCalls = side.back().toolCalls}));
}

QString transcriptOf(const std::vector<Message>& messages)
{
    QStringList lines;
    for (const Message& message : messages)
        lines << message.role.left(1).toUpper() + message.role.mid(1) + ": " +
                     withCalls(message.content, message.toolCalls);
    return lines.join('\n');
}

QString wholeTranscriptOf(const Query& query, const Candidate& candidate, std::span<const Turn> turns)
{
    std::vector<Message> messages = promptOf(query);
    std::ranges::move(dialogueOf(candidate, turns), std::back_inserter(messages));
    return transcriptOf(messages);
}

} // namespace secondturn
