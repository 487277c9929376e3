#include "models/study/sides.h"

#include "models/study/callids.h"

#include <nlohmann/json.hpp>

namespace secondturn {

namespace {

std::optional<QString> resultIn(std::vector<Message> dialogue, const ToolCall& wanted)
{
    std::optional<QString> id;
    for (const Message& message : CallIds().completed(std::move(dialogue))) {
        if (message.role == "tool" && message.toolCallId == id)
            return message.content;
        for (const ToolCall& call : message.toolCalls) {
            if (!id && isSameCall(call, wanted))
                id = call.id;
        }
    }
    return std::nullopt;
}

} // namespace

bool isSameCall(const ToolCall& a, const ToolCall& b)
{
    // Unordered JSON, since the order of the arguments doesn't matter.
    const auto parsed = [](const ToolCall& call) {
        return nlohmann::json::parse(call.arguments.text.toStdString(), nullptr, false);
    };
    return a.name == b.name && (a.arguments == b.arguments || parsed(a) == parsed(b));
}

QString saidIn(std::span<const Message> side)
{
    QStringList parts;
    for (const Message& message : side) {
        if (message.role == "assistant" && !message.content.isEmpty())
            parts << message.content;
    }
    return parts.join("\n\n");
}

bool usesTools(std::span<const Message> side)
{
    return std::ranges::any_of(side, [](const Message& message) {
        return message.role != "assistant" || !message.toolCalls.empty();
    });
}

QString withCalls(const QString& text, const std::vector<ToolCall>& calls)
{
    QStringList parts{text};
    for (const ToolCall& call : calls)
        parts << call.name + '(' + call.arguments.text + ')';
    parts.removeAll(QString());
    return parts.join('\n');
}

QString sideAsText(std::span<const Message> side)
{
    QStringList lines;
    for (const Message& message : side)
        lines << (message.role == "tool" ? "→ " + message.content
                                         : withCalls(message.content, message.toolCalls));
    return lines.join('\n');
}

Message firstResponseOf(const Candidate& candidate)
{
    return {.role = "assistant", .content = candidate.text, .toolCalls = candidate.toolCalls};
}

std::vector<Message> dialogueOf(const Candidate& candidate, std::span<const Turn> turns)
{
    std::vector<Message> messages{firstResponseOf(candidate)};
    for (const Turn& turn : turns) {
        if (!continuesFirstResponse(turn))
            messages.push_back({.role = "user", .content = turn.reply});
        std::ranges::move(sideOf(turn), std::back_inserter(messages));
    }
    return messages;
}

Turn turnOf(const Exchange& exchange, AnswerSource source, const QString& model)
{
    return {exchange.reply, exchange.answer, source, exchange.reply, model, exchange.messages};
}

std::vector<ToolCall> openCalls(std::span<const Message> dialogue)
{
    const auto last = std::find_if(dialogue.rbegin(), dialogue.rend(),
                                   [](const Message& message) { return message.role != "tool"; });
    const qsizetype answered = last - dialogue.rbegin();
    if (last == dialogue.rend() || answered >= std::ssize(last->toolCalls))
        return {};
    return {last->toolCalls.begin() + answered, last->toolCalls.end()};
}

Message resultOf(const ToolCall& call, const QString& content)
{
    return {.role = "tool", .content = content, .name = call.name, .toolCallId = call.id};
}

std::optional<QString> recordedResult(const Query& query, const Candidate& candidate, const ToolCall& call)
{
    std::vector<const Candidate*> candidates{&candidate};
    for (const Candidate& other : query.candidates) {
        if (other.key != candidate.key)
            candidates.push_back(&other);
    }
    for (const Candidate* each : candidates) {
        for (const FollowUp& followUp : each->followUps) {
            std::vector<Message> dialogue{firstResponseOf(*each)};
            for (const Exchange& exchange : followUp.turns)
                dialogue.insert(dialogue.end(), exchange.messages.begin(), exchange.messages.end());
            if (std::optional<QString> result = resultIn(std::move(dialogue), call))
                return result;
        }
    }
    return resultIn(query.history, call);
}

} // namespace secondturn
