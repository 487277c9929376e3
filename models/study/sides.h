#pragma once

#include "models/study/labels.h"

#include <span>

namespace secondturn {

// The assistant's side of a turn is its answer or, where tools were used, a list of messages. These take a
// Turn or an Exchange.

/** Empty if there is no answer. */
template <typename AnyTurn>
std::vector<Message> sideOf(const AnyTurn& turn)
{
    if (!turn.messages.empty() || turn.answer.isEmpty())
        return turn.messages;
    return {{.role = "assistant", .content = turn.answer}};
}

/** All that the assistant says in these messages. */
QString saidIn(std::span<const Message> side);
bool usesTools(std::span<const Message> side);

template <typename AnyTurn>
void setSide(AnyTurn& turn, std::vector<Message> side)
{
    turn.answer = saidIn(side);
    turn.messages = usesTools(side) ? std::move(side) : std::vector<Message>();
}

/** Whether it holds the results of the first response's calls, and what followed them before the user spoke.
 */
template <typename AnyTurn>
bool continuesFirstResponse(const AnyTurn& turn)
{
    return turn.reply.isEmpty() && !turn.messages.empty() && turn.messages.front().role == "tool";
}

/** A message's text and tool calls as one text. */
QString withCalls(const QString& text, const std::vector<ToolCall>& calls);
/** The same for a whole side, with each result after an arrow. */
QString sideAsText(std::span<const Message> side);

Message firstResponseOf(const Candidate& candidate);
/** The first response, and the turns with the replies that were typed. */
std::vector<Message> dialogueOf(const Candidate& candidate, std::span<const Turn> turns);
/** A recorded exchange as the turn of a play in which the same reply was given. */
Turn turnOf(const Exchange& exchange, AnswerSource source, const QString& model);

/** The calls of the assistant's last message that no result has followed yet. */
std::vector<ToolCall> openCalls(std::span<const Message> dialogue);
/** By name and arguments, in any order. */
bool isSameCall(const ToolCall& a, const ToolCall& b);
Message resultOf(const ToolCall& call, const QString& content);
/** What the same call gave in a recorded dialogue of the query, by preference one of `candidate`. */
std::optional<QString> recordedResult(const Query& query, const Candidate& candidate, const ToolCall& call);

} // namespace secondturn
