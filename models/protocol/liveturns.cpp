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

void TaskSession::receiveAnswer(size_t card, const ChatReply& reply)
{
    if (!liveRequest(card))
        return;
    const std::vector<Turn> asked = m_draft.cards[card].play.turns;
    const auto answer = [&](Draft& draft) {
        Card& waiting = draft.cards[card];
        if (waiting.awaitingAnswer && waiting.play.turns == asked) {
            waiting.awaitingAnswer = false;
            waiting.play.turns.back() = {asked.back().reply, reply.text,      AnswerSource::Live, {},
                                         reply.model,        reply.toolCalls, reply.request};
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
