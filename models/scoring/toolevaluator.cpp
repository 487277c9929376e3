// ToolEvaluator (Wang et al. 2024): does an assistant ask the expected question, and then make the expected
// calls?

#include "models/assistant/conversation.h"
#include "models/assistant/form.h"
#include "models/common/containers.h"
#include "models/common/tr.h"
#include "models/protocol/recordeddialogue.h"
#include "models/protocol/taskplan.h"
#include "models/scoring/toolplay.h"
#include "models/study/authorship.h"
#include "models/study/scores.h"

#include <nlohmann/json.hpp>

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

/**
 * The plays go into the query's meta, where annotators never see them. As follow-ups they would show the
 * answer to a stock reply, and the labels would then depend on the score that they are to test.
 */
ItemResult evaluateToolUse(const RolePrompts& prompts, const MeasureOptions& options, const Query& query,
                           const Candidate& candidate, const std::vector<const Intent*>& intents,
                           int mostReplies, const Ask& ask)
{
    ItemResult result;
    QStringList transcripts;
    std::map<QString, std::pair<double, double>> sums; // of the scores by weight, and of the weights
    for (const Intent* intent : intents) {
        const ToolExpectation expected = *ToolExpectation::of(*intent);
        ToolPlay play(prompts, options, query, candidate, expected, ask);
        if (const std::optional<std::vector<Turn>> turns = datasetsDialogue(query, candidate, intent->key))
            play.replay(*turns);
        else
            play.play(mostReplies);
        for (const auto& [ending, value] : scoresOfPlay(prompts, query, candidate, play, expected, ask))
            sums[ending] = {sums[ending].first + intent->weight * value,
                            sums[ending].second + intent->weight};
        if (play.lastAnswer()) {
            result.notice = noticeOfAnotherModel(candidate, *play.lastAnswer());
            transcripts << transcriptOf(play.messages());
        }
    }
    for (const auto& [ending, sum] : sums)
        result.additions.scores[options.scoreName() + ending][{candidate.key}] = sum.first / sum.second;
    if (!transcripts.isEmpty())
        result.meta =
            opaqueOf({{(options.scoreName() + ' ' + candidate.system + ' ' + candidate.id).toStdString(),
                       toJson(transcripts.join("\n\n"))}});
    return result;
}

} // namespace

Planner toolEvaluatorPlanner(const RolePrompts& prompts, const MeasureOptions& options)
{
    return [=](const LabelledQuery& labelled, const StudySetup& setup) {
        const Query& query = labelled.query;
        const int mostReplies = setup.protocol.turnsPerPlay;
        std::vector<const Intent*> intents = plannedIntents(query, setup.protocol);
        std::erase_if(intents, [](const Intent* intent) {
            return intent->weight <= 0 || !ToolExpectation::of(*intent);
        });
        std::vector<WorkItem> items;
        if (std::ranges::none_of(query.candidates, isModelsDecision))
            items.push_back({.needs = Tr::tr("a model's first response (generate candidates to get one)")});
        for (const Candidate* candidate : options.candidatesOf(query)) {
            if (!isModelsDecision(*candidate) ||
                storedScoreOf(labelled, options.scoreName() + ".a1", {candidate->key}))
                continue;
            WorkItem& item = items.emplace_back(waitingItem(
                query, {candidate->key},
                intents.empty()
                    ? Tr::tr(
                          "an expected_question in the intent's meta (import NoisyToolBench's files to get one)")
                    : Tr::tr("a model to judge them")));
            if (intents.empty() || !options.hasModel)
                continue;
            for (const Intent* intent : intents) {
                const std::optional<std::vector<Turn>> given =
                    datasetsDialogue(query, *candidate, intent->key);
                item.requests += 2 + (given ? static_cast<int>(dialogueOf(*candidate, *given).size())
                                            : ToolPlay::requestsFor(mostReplies));
            }
            item.run = [=, &query](const Ask& ask) {
                return evaluateToolUse(prompts, options, query, *candidate, intents, mostReplies, ask);
            };
        }
        return items;
    };
}

} // namespace secondturn
