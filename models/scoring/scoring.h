#pragma once

#include "models/assistant/modeljob.h"

namespace secondturn {

// The measures of a question that papers have proposed. Each is a job that stores scores.

enum class QuestionMeasure { ToolEvaluator, ExpectedGain, Uot, MultiTurnReward, PreferencesElicited };
std::span<const Term> termsOf(QuestionMeasure);

struct RewardWeights {
    double success = 1;
    double interactivity = 1;
    double tokens = 0.5; // the cost of a thousand

    /** Of the score's name: none for the usual weights, and otherwise such as ".2-1-0.5". */
    QString ending() const;
    bool operator==(const RewardWeights&) const = default;
};

struct MeasureOptions {
    QuestionMeasure measure = QuestionMeasure::ExpectedGain;
    bool hasModel = false;
    QString name;   // of the score; empty for the usual one
    QString system; // only its candidates; empty for all
    RewardWeights weights;
    Assistants assistants;
    /** Whether two questions ask the same, by their embeddings. If it is empty, the model decides. */
    std::function<bool(const QString&, const QString&)> areAlike;
    QString matching; // the embedding model and the threshold, if `areAlike` is set

    /** It also begins the names of the measure's parts, as in "NAME.steps". */
    QString scoreName() const;
    /** As the history names the job. Scores of one name must all come from one method. */
    QString method(const QString& model) const;
    /** The candidates to measure. */
    std::vector<const Candidate*> candidatesOf(const Query& query) const;
};

/** Throws Error for a name that no score can have. */
ModelJob measureJob(const RolePrompts& prompts, const MeasureOptions& options);

// Each has a file of its own.
Planner toolEvaluatorPlanner(const RolePrompts& prompts, const MeasureOptions& options);
Planner expectedGainPlanner(const RolePrompts& prompts, const MeasureOptions& options);
Planner uotPlanner(const RolePrompts& prompts, const MeasureOptions& options);
Planner multiTurnRewardPlanner(const RolePrompts& prompts, const MeasureOptions& options);
Planner preferencesElicitedPlanner(const RolePrompts& prompts, const MeasureOptions& options);

/** The entropy in bits of groups with these weights. */
double entropyOfGroups(const std::vector<double>& weights);
/** Of a question to which intents with this share of the weight answer yes. */
double uotReward(double yesShare);
double multiTurnReward(const RewardWeights& weights, double success, double interactivity, double tokens);

// What the planners share.

/** By what follows the measure's name: nothing, or a part such as ".steps". */
using NamedScores = std::map<QString, double>;

/** An item that stores what `measure` returns, as scores of `part`. It waits if it needs a model and has
 * none. */
WorkItem scoringItem(const Query& query, ScoredPart part, const MeasureOptions& options, int requests,
                     const std::function<NamedScores(const Ask&)>& measure);
WorkItem waitingItem(const Query& query, ScoredPart part, const QString& needs);
/** Adds an item unless this very value is stored. What costs no request is thus kept up to date. */
void addIfChanged(std::vector<WorkItem>& items, const LabelledQuery& labelled, ScoredPart part,
                  const MeasureOptions& options, const QString& ending, double value);

using PlanDialogue =
    std::function<void(std::vector<WorkItem>&, const LabelledQuery&, const Candidate&, const Intent&)>;
/** Calls `plan` for each candidate under each planned intent. */
Planner plannerOfDialogues(const MeasureOptions& options, const PlanDialogue& plan);

} // namespace secondturn
