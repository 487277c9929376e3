#pragma once

#include "models/inquiry/comparison.h"
#include "models/inquiry/judgeaudit.h"
#include "models/inquiry/scoreaudit.h"
#include "models/inquiry/scoretable.h"

namespace secondturn {

/** The comparison and the audits that are wanted. */
struct Inquiry {
    std::optional<std::pair<QString, QString>> systems;
    QStringList judges;
    double epsilon = usualEpsilon;
    QStringList scores;
    bool allScores = false; // side by side
};

struct Findings {
    StudySetup setup;
    Labellers labellers;
    std::optional<SystemComparison> comparison;
    std::vector<JudgeAudit> judges;
    std::vector<ScoreAudit> scores;
    std::optional<std::vector<ScoreStanding>> standings;
    QStringList notes; // that must be said beside the numbers
};

/** Answers an inquiry in one pass over the queries. */
class InquiryTally
{
public:
    InquiryTally(const StudySetup& setup, const Inquiry& inquiry);

    void add(const LabelledQuery& labelled);
    Findings result(const JobControl& control = {}) const;

private:
    Findings m_partial;
    std::optional<ComparisonTally> m_comparison;
    std::vector<JudgeTally> m_judges;
    std::vector<ScoreTally> m_scores;
    std::optional<ScoreTableTally> m_table;
};

} // namespace secondturn
