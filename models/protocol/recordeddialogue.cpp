#include "models/protocol/recordeddialogue.h"

#include "models/protocol/finalanswer.h"
#include "models/study/sides.h"

namespace secondturn {

namespace {

std::vector<Turn> turnsOfFollowUp(const FollowUp& followUp)
{
    std::vector<Turn> turns;
    for (const Exchange& exchange : followUp.turns) {
        if (followUp.source == AnswerSource::Gold)
            turns.emplace_back().reply = exchange.reply;
        else
            turns.push_back(turnOf(exchange, AnswerSource::Recorded, followUp.model));
    }
    return turns;
}

} // namespace

std::optional<std::vector<Turn>> recordedDialogue(const Query& query, const Candidate& candidate, Key intent)
{
    const FollowUp* followUp = followUpFor(query, candidate, intent);
    const bool isReal = followUp && followUp->source != AnswerSource::Gold;
    if (isReal && (asks(candidate.kind) || continuesFirstResponse(followUp->turns.front()))) {
        std::vector<Turn> turns = turnsOfFollowUp(*followUp);
        std::erase_if(turns, [](const Turn& turn) { return !turn.hasAnswer(); });
        return turns;
    }
    const bool abstained = std::ranges::any_of(candidate.followUps, [&](const FollowUp& each) {
        return each.intent == intent && each.isAbstention();
    });
    return abstained || !asks(candidate.kind) ? std::optional(std::vector<Turn>()) : std::nullopt;
}

std::optional<std::vector<Turn>> recordedReplies(const Query& query, const Candidate& candidate, Key intent)
{
    const auto hasReply = [](const FollowUp& each) {
        return std::ranges::any_of(each.turns, [](const Exchange& turn) { return !turn.reply.isEmpty(); });
    };
    if (const FollowUp* answered = followUpFor(query, candidate, intent); answered && hasReply(*answered))
        return turnsOfFollowUp(*answered);
    for (const FollowUp& each : candidate.followUps) {
        if (each.intent == intent && hasReply(each))
            return turnsOfFollowUp(each);
    }
    return recordedDialogue(query, candidate, intent);
}

} // namespace secondturn
