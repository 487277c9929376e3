#pragma once

#include "models/filter/filter.h"
#include "models/statistics/agreement.h"
#include "models/statistics/clarification.h"

namespace secondturn {

struct StudyCounts {
    qint64 queries = 0;
    qint64 intents = 0;
    qint64 candidates = 0;
    qint64 guessedKinds = 0;
    qint64 annotators = 0; // with a label, counted or not
    qint64 judgments = 0;  // current ones, counted or not
    qint64 countedJudgments = 0;
    qint64 skipped = 0;
    qint64 tasks = 0;
    qint64 tasksJudged = 0; // by at least one counted annotator
};

struct Statistics {
    StudyCounts counts;
    Labellers labellers;
    QString notice;
    std::vector<QuestionAgreement> agreement;
    std::vector<SystemClarification> systems;

    /** What must be said beside the numbers. */
    QStringList notes() const;
};

struct StatisticsOptions {
    std::optional<Counted> counted; // in place of the study's own choice
    AmbiguitySource ambiguity = AmbiguitySource::GoldElseAnnotators;
    Filter filter;
};

/** Computes every measure in one pass over a study's queries. */
class StatisticsTally
{
public:
    StatisticsTally(StudySetup setup, const StatisticsOptions& options);

    void add(const LabelledQuery& labelled);
    Statistics result(const JobControl& control = {}) const;

private:
    StudySetup m_setup;
    Filter m_filter;
    StudyCounts m_counts;
    Labellers m_labellers;
    AgreementTally m_agreement;
    ClarificationTally m_clarification;
};

} // namespace secondturn
