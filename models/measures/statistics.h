#pragma once

#include "models/filter/filter.h"
#include "models/measures/agreement.h"
#include "models/measures/annotatorpairs.h"
#include "models/measures/annotators.h"
#include "models/measures/answershares.h"
#include "models/measures/clarification.h"
#include "models/measures/preference.h"
#include "models/statistics/forecast.h"
#include "models/team/flagged.h"

namespace secondturn {

struct StudyCounts {
    qint64 queries = 0;
    qint64 intents = 0;
    qint64 candidates = 0;
    qint64 guessedKinds = 0;
    qint64 annotators = 0; // with a label, counted or not
    qint64 judgments = 0;  // current ones, counted or not
    qint64 countedJudgments = 0;
    qint64 playedJudgments = 0; // of those, the ones with a known order of cards and outcomes
    std::map<AnswerSource, qint64> finalAnswers;
    qint64 skipped = 0;
    qint64 tasks = 0;
    qint64 crowdChecks = 0;
    qint64 tasksJudged = 0; // by at least one counted annotator
    qint64 tasksShared = 0; // by two or more
    qint64 checks = 0;
    qint64 practiceTasks = 0;
    qint64 servedFirst = 0; // queries
    std::map<QString, qint64> queriesByDataset;
    Effort effort;
};

struct StatisticsOptions {
    std::optional<Counted> counted; // in place of the study's own choice
    AmbiguitySource ambiguity = AmbiguitySource::GoldElseAnnotators;
    Filter filter;
    QString metaKey; // to group the queries by, besides their tags
    bool byDataset = false;
    bool pseudonyms = false;
    QStringList paired;         // in a large team, those to compare in pairs
    bool pairsEveryone = false; // however large the team is
    bool listsQueries = false;  // behind each estimate, even in a large study
};

struct Statistics {
    StudySetup setup;
    StatisticsOptions options;
    StudyCounts counts;
    Labellers labellers;
    Agreement agreement;
    std::vector<AnnotatorPair> pairs;
    bool hasAllPairs = true;
    std::vector<AnnotatorSummary> annotators;
    Systems systems;
    Estimate askedWhenNeeded; // of all models together
    std::map<QString, Systems> byTag;
    std::map<QString, Systems> byMeta;
    std::map<QString, Systems> byDataset;
    bool hasMoreMetaValues = false;
    QStringList metaKeys;
    Preference preference;
    std::vector<AnswerShares> answers;
    std::map<Case, Estimate> cases;                            // counts of queries
    std::map<QString, std::map<Case, Estimate>> casesBySystem; // only the filter's system, if it names one
    QStringList datasets;
    std::optional<double> sampledShare;               // of a first result that rests on a part of the study
    qint64 otherTexts = 0;                            // candidates that are no model's response
    bool askingRestsOnOtherText = false;              // for lack of any model's decision
    std::vector<FlaggedAnnotator> flagged;            // of those who count
    std::shared_ptr<const Statistics> withoutFlagged; // null if there are none

    /** What must be said beside the numbers. */
    QStringList notes() const;
};

/** An annotator of the study, under a number that never changes. */
struct Enrolled {
    size_t number = 0;
    Annotator annotator;
    bool hasJudged = false;
    bool operator==(const Enrolled&) const = default;
};

/**
 * Computes every measure in one pass over queries, which come in the order of their keys. Copies of an empty
 * tally can take a block of them each and then be merged, if `annotators` has everyone.
 */
class StatisticsTally
{
public:
    StatisticsTally(StudySetup setup, StatisticsOptions options,
                    const std::vector<Enrolled>& annotators = {});

    const StudySetup& setup() const { return m_partial.setup; }
    bool hasAllPairs() const { return m_partial.hasAllPairs; }
    /** Takes a query that matches the options' filter. */
    void add(const LabelledQuery& labelled);
    void merge(StatisticsTally& later, const Merging& how);
    Statistics result(const JobControl& control = {}) const;

    auto fields()
    {
        return std::tie(m_partial.counts, m_partial.labellers, m_partial.hasMoreMetaValues,
                        m_partial.metaKeys, m_partial.datasets, m_partial.otherTexts, m_agreement, m_pairs,
                        m_annotators, m_systems, m_decisions, m_byTag, m_byMeta, m_byDataset, m_preference,
                        m_answers, m_cases, m_casesBySystem);
    }

private:
    /** What is pooled of the candidates' decisions to ask. */
    struct Decisions {
        Ratio askedWhenNeeded;
        std::map<Case, Count> cases;
    };

    void addCases(const CountedLabels& labels);
    void addAnnotators(const CountedLabels& compared);
    void keepFirstMetaValues();
    void addCounts(const LabelledQuery& labelled, const CountedLabels& labels);
    void addCandidates(const LabelledQuery& labelled, const CountedLabels& labels);

    Statistics m_partial; // the parts that need no tally
    Roster m_roster;
    AgreementTally m_agreement;
    AnnotatorPairTally m_pairs;
    AnnotatorTally m_annotators;
    ClarificationTally m_systems;
    PreferringModels<Decisions> m_decisions;
    std::map<QString, ClarificationTally> m_byTag;
    std::map<QString, ClarificationTally> m_byMeta;
    std::map<QString, ClarificationTally> m_byDataset;
    PreferenceTally m_preference;
    AnswerTally m_answers;
    std::map<Case, Count> m_cases;
    std::map<QString, std::map<Case, Count>> m_casesBySystem;
};

} // namespace secondturn
