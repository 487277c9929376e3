#include "models/assistant/conversation.h"
#include "models/protocol/finalanswer.h"
#include "models/protocol/tasksession.h"

namespace secondturn {

const Endpoint* TaskSession::endpointOf(size_t card) const
{
    return liveEndpointFor(m_labelled.query, m_draft.task, candidateOf(card), m_setup);
}

/** A model takes up no dialogue that has gone on without it. */
bool TaskSession::answersLive(size_t card) const
{
    return endpointOf(card) && std::ranges::all_of(m_draft.cards[card].play.turns, [](const Turn& turn) {
               return turn.source == AnswerSource::Live;
           });
}

std::optional<TaskSession::LiveRequest> TaskSession::liveRequest(size_t card) const
{
    const Endpoint* endpoint =
        card < m_draft.cards.size() && m_draft.cards[card].awaitingAnswer ? endpointOf(card) : nullptr;
    if (!endpoint)
        return std::nullopt;
    return LiveRequest{*endpoint, continuation(m_labelled.query, candidateOf(card),
                                               m_draft.cards[card].play.turns, endpoint->instructions)};
}

std::optional<ToolCall> TaskSession::callToAnswer(size_t card) const
{
    if (!isPlaying(card) || m_draft.cards[card].awaitingAnswer || !answersLive(card))
        return std::nullopt;
    const std::vector<ToolCall> calls =
        openCalls(dialogueOf(candidateOf(card), m_draft.cards[card].play.turns));
    return calls.empty() ? std::nullopt : std::optional(calls.front());
}

void TaskSession::addToLiveTurn(Card& card, const Message& message) const
{
    constexpr size_t longestUnattendedSide = 20; // a model may call the same tool for ever
    const Candidate& candidate = *m_labelled.query.candidate(card.play.candidate);
    std::vector<Turn>& turns = card.play.turns;
    Turn& turn = turns.empty() ? turns.emplace_back() : turns.back();
    turn.source = AnswerSource::Live;
    const auto add = [&](const Message& more) {
        std::vector<Message> side = sideOf(turn);
        side.push_back(more);
        setSide(turn, std::move(side));
    };
    add(message);
    for (const ToolCall& call : openCalls(dialogueOf(candidate, turns))) {
        const std::optional<QString> result = recordedResult(m_labelled.query, candidate, call);
        if (!result || turn.messages.size() >= longestUnattendedSide)
            break;
        add(resultOf(call, *result));
    }
    const std::vector<Message> dialogue = dialogueOf(candidate, turns);
    card.awaitingAnswer = dialogue.back().role == "tool" && openCalls(dialogue).empty();
}

void TaskSession::receiveAnswer(size_t card, const ChatReply& reply)
{
    if (!liveRequest(card))
        return;
    const std::vector<Turn> asked = m_draft.cards[card].play.turns;
    const auto answer = [&](Draft& draft) {
        Card& waiting = draft.cards[card];
        if (waiting.awaitingAnswer && waiting.play.turns == asked) {
            Turn& turn = waiting.play.turns.back();
            turn.model = reply.model;
            turn.request = reply.request;
            addToLiveTurn(waiting,
                          {.role = "assistant", .content = reply.text, .toolCalls = reply.toolCalls});
        }
    };
    // Undoing what was done on other cards meanwhile must not ask the model again.
    answer(m_draft);
    std::ranges::for_each(m_undo, answer);
    std::ranges::for_each(m_redo, answer);
}

Turn TaskSession::fallbackTurn(size_t card) const
{
    const std::vector<Turn>& turns = m_draft.cards[card].play.turns;
    if (turns.back().hasAnswer()) // it has got as far as a tool's result
        return turns.back();
    // A recorded later turn followed another dialogue than this live one.
    constexpr size_t pastEveryRecordedTurn = std::numeric_limits<size_t>::max();
    return answerReply(m_labelled.query, m_draft.task, candidateOf(card), m_setup.protocol,
                       turns.size() > 1 ? pastEveryRecordedTurn : 0, turns.back().reply);
}

AnswerSource TaskSession::fallbackSource(size_t card) const
{
    return isPlaying(card) && m_draft.cards[card].awaitingAnswer ? fallbackTurn(card).source
                                                                 : AnswerSource::None;
}

void TaskSession::giveUpWaiting(size_t card)
{
    edit(isPlaying(card) && m_draft.cards[card].awaitingAnswer, [&](Draft& draft) {
        draft.cards[card].play.turns.back() = fallbackTurn(card);
        draft.cards[card].awaitingAnswer = false;
        draft.activeCard = card;
    });
}

} // namespace secondturn
