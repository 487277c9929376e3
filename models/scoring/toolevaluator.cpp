// ToolEvaluator (Wang et al. 2024): does an assistant ask the expected question, and then make the expected
// calls?

#include "models/assistant/conversation.h"
#include "models/assistant/form.h"
#include "models/common/containers.h"
#include "models/common/tr.h"
#include "models/protocol/recordeddialogue.h"
#include "models/scoring/toolplay.h"
#include "models/study/authorship.h"
#include "models/study/scores.h"

namespace secondturn {

namespace {

/** The judge is asked only where the names are right and the arguments are not plainly the same. */
bool madeExpectedCalls(const QString& pattern, const std::vector<Message>& dialogue,
                       const std::vector<ToolCall>& expected, const Ask& ask)
{
    std::vector<ToolCall> made;
    for (const Message& message : dialogue)
        std::ranges::copy(message.toolCalls, std::back_inserter(made));
    const auto isNamed = [&](const ToolCall& call) {
        return findBy(made, &ToolCall::name, call.name) != nullptr;
    };
    const auto isMade = [&](const ToolCall& call) {
        return std::ranges::any_of(made, std::bind_front(isSameCall, call));
    };
    if (!std::ranges::all_of(expected, isNamed))
        return false;
    if (std::ranges::all_of(expected, isMade))
        return true;
    const QString prompt =
        filled(pattern, {{"expected", withCalls({}, expected)}, {"made", withCalls({}, made)}});
    return Form().choice("all_made", {"yes", "no"}).judged(prompt, ask).at("all_made") == "yes";
}

NamedScores scoresOfPlay(const RolePrompts& prompts, const Query& query, const Candidate& candidate,
                         const ToolPlay& play, const ToolExpectation& expected, const Ask& ask)
{
    const std::vector<Message> dialogue = play.messages();
    NamedScores scores{{".a1", play.hasMatched()},
                       {".redundant", play.redundantQuestions()},
                       {".steps", std::ranges::count(dialogue, "assistant", &Message::role)}};
    if (expected.calls.empty())
        return scores;
    const bool called = madeExpectedCalls(prompts.at("same-calls"), dialogue, expected.calls, ask);
    const bool ended = dialogue.back().role == "assistant" && dialogue.back().toolCalls.empty();
    const QString prompt =
        filled(prompts.at("fulfilled"), {{"dialogue", wholeTranscriptOf(query, candidate, play.turns())}});
    scores[".a2"] = called;
    scores[".a3"] = called && ended &&
                    Form().choice("fulfilled", {"yes", "no"}).judged(prompt, ask).at("fulfilled") == "yes";
    return scores;
}

/** A simulated user answers any question, so only a dialogue that came with the data is taken as it stands.
 */
std::optional<std::vector<Turn>> datasetsDialogue(const Query& query, const Candidate& candidate, Key intent)
{
    const std::optional<std::vector<Turn>> turns = recordedDialogue(query, candidate, intent);
    return turns && !turns->empty() && turns->front().model.isEmpty() ? turns : std::nullopt;
}

ItemResult evaluateToolUse(const RolePrompts& prompts, const MeasureOptions& options, const Query& query,
                           const Candidate& candidate, const Intent& intent, int mostReplies, const Ask& ask)
{
    const ToolExpectation expected = *ToolExpectation::of(intent);
    ToolPlay play(prompts, options, query, candidate, expected, ask);
    if (const std::optional<std::vector<Turn>> turns = datasetsDialogue(query, candidate, intent.key))
        play.replay(*turns);
    else
        play.play(mostReplies);

    ItemResult result;
    for (const auto& [ending, value] : scoresOfPlay(prompts, query, candidate, play, expected, ask))
        result.additions.scores[options.scoreName() + ending][{candidate.key, intent.key}] = value;
    if (!play.lastAnswer())
        return result;
    result.notice = noticeOfAnotherModel(candidate, *play.lastAnswer());
    const auto isPlayed = [&](const FollowUp& each) {
        return each.intent == intent.key && each.source != AnswerSource::Gold;
    };
    if (std::ranges::none_of(candidate.followUps, isPlayed)) { // so that people can read it, and rank it
        FollowUp followUp{.intent = intent.key,
                          .model = idOf(options.measure) + " → " + play.lastAnswer()->model};
        for (const Turn& turn : play.turns())
            followUp.turns.push_back({turn.reply, turn.answer, turn.messages});
        result.additions.followUps.emplace_back(candidate.key, followUp);
    }
    return result;
}

} // namespace

Planner toolEvaluatorPlanner(const RolePrompts& prompts, const MeasureOptions& options)
{
    return [=](const LabelledQuery& labelled, const StudySetup& setup) {
        const int mostReplies = setup.protocol.turnsPerPlay;
        const auto plan = [&](std::vector<WorkItem>& items, const LabelledQuery&, const Candidate& candidate,
                              const Intent& intent) {
            const Query& query = labelled.query;
            const ScoredPart part{candidate.key, intent.key};
            if (!isModelsDecision(candidate) || storedScoreOf(labelled, options.scoreName() + ".a1", part))
                return;
            const bool isKnown = ToolExpectation::of(intent).has_value();
            WorkItem& item = items.emplace_back(waitingItem(
                query, part,
                isKnown
                    ? Tr::tr("a model to judge them")
                    : Tr::tr(
                          "an expected_question in the intent's meta, which importing NoisyToolBench's files gives")));
            if (!isKnown || !options.hasModel)
                return;
            const std::optional<std::vector<Turn>> given = datasetsDialogue(query, candidate, intent.key);
            item.requests = 2 + (given ? static_cast<int>(dialogueOf(candidate, *given).size())
                                       : ToolPlay::requestsFor(mostReplies));
            item.run = [prompts, options, mostReplies, &query, &candidate, &intent](const Ask& ask) {
                return evaluateToolUse(prompts, options, query, candidate, intent, mostReplies, ask);
            };
        };
        return plannerOfDialogues(options, plan)(labelled, setup);
    };
}

} // namespace secondturn
