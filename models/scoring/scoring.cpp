#include "models/scoring/scoring.h"

#include "models/common/tr.h"
#include "models/protocol/taskplan.h"
#include "models/study/scores.h"

namespace secondturn {

std::span<const Term> termsOf(QuestionMeasure)
{
    static constexpr Term terms[] = {
        {"tool-evaluator", QT_TRANSLATE_NOOP("Tr", "The expected question and tool calls (ToolEvaluator)")},
        {"expected-gain", QT_TRANSLATE_NOOP("Tr", "Expected information gain")},
        {"uot", QT_TRANSLATE_NOOP("Tr", "How evenly yes and no divide the intents (UoT)")},
        {"multi-turn-reward", QT_TRANSLATE_NOOP("Tr", "Multi-turn reward (CollabLLM)")},
        {"preferences-elicited", QT_TRANSLATE_NOOP("Tr", "Preferences drawn out (UserBench)")},
    };
    return terms;
}

QString MeasureOptions::scoreName() const
{
    // A judge and the rule of words group replies differently, so their numbers must not mix.
    const bool hasTwoWays = measure == QuestionMeasure::ExpectedGain || measure == QuestionMeasure::Uot;
    return !name.isEmpty() ? name : idOf(measure) + (hasTwoWays && hasModel ? ".judged" : "");
}

QString MeasureOptions::method(const QString& model) const
{
    return QStringList{"measure", idOf(measure), model, matching}.join(' ').simplified();
}

std::vector<const Candidate*> MeasureOptions::candidatesOf(const Query& query) const
{
    std::vector<const Candidate*> candidates;
    for (const Candidate& candidate : query.candidates) {
        if (isForPeople(candidate) && (system.isEmpty() || candidate.system == system))
            candidates.push_back(&candidate);
    }
    return candidates;
}

ModelJob measureJob(const RolePrompts& prompts, const MeasureOptions& options)
{
    requireScoreName(options.scoreName());
    requireScoreName(options.scoreName() + ".interactivity" +
                     options.weights.ending()); // room for the longest part
    if (options.scoreName() == priorityScore || isCost(options.scoreName()) ||
        (options.scoreName() + '.').startsWith(contrastPrefix))
        throw Error(
            Tr::tr("The name “%1” has a meaning of its own. Choose another.").arg(options.scoreName()));
    switch (options.measure) {
    case QuestionMeasure::ToolEvaluator: return {toolEvaluatorPlanner(prompts, options)};
    case QuestionMeasure::ExpectedGain: return {expectedGainPlanner(prompts, options)};
    case QuestionMeasure::Uot: return {uotPlanner(prompts, options)};
    case QuestionMeasure::MultiTurnReward: return {multiTurnRewardPlanner(prompts, options)};
    case QuestionMeasure::PreferencesElicited: break;
    }
    return {preferencesElicitedPlanner(prompts, options)};
}

WorkItem waitingItem(const Query& query, ScoredPart part, const QString& needs)
{
    const QString& candidate = query.candidate(part.candidate)->id;
    return {.name = part.intent <= 0
                        ? Tr::tr("candidate %1").arg(candidate)
                        : Tr::tr("candidate %1, intent %2").arg(candidate, query.intent(part.intent)->id),
            .needs = needs};
}

WorkItem scoringItem(const Query& query, ScoredPart part, const MeasureOptions& options, int requests,
                     const std::function<NamedScores(const Ask&)>& measure)
{
    WorkItem item = waitingItem(query, part, Tr::tr("a model to judge them"));
    if (requests > 0 && !options.hasModel)
        return item;
    item.requests = requests;
    item.run = [part, measure, name = options.scoreName()](const Ask& ask) {
        ItemResult result;
        for (const auto& [ending, value] : measure(ask))
            result.additions.scores[name + ending][part] = value;
        return result;
    };
    return item;
}

void addIfChanged(std::vector<WorkItem>& items, const LabelledQuery& labelled, ScoredPart part,
                  const MeasureOptions& options, const QString& ending, double value)
{
    if (storedScoreOf(labelled, options.scoreName() + ending,
                      {part.candidate, std::max<Key>(part.intent, 0)}) != value)
        items.push_back(scoringItem(labelled.query, part, options, 0, [=](const Ask&) {
            return NamedScores{{ending, value}};
        }));
}

Planner plannerOfDialogues(const MeasureOptions& options, const PlanDialogue& plan)
{
    return [=](const LabelledQuery& labelled, const StudySetup& setup) {
        const Query& query = labelled.query;
        std::vector<WorkItem> items;
        for (const Candidate* candidate : options.candidatesOf(query)) {
            if (query.intents.empty())
                items.push_back(
                    waitingItem(query, {candidate->key}, Tr::tr("intents, which a model can propose")));
            for (const Intent* intent : plannedIntents(query, setup.protocol))
                plan(items, labelled, *candidate, *intent);
        }
        return items;
    };
}

} // namespace secondturn
