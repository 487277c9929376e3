#pragma once

#include "models/charts/chart.h"
#include "models/inquiry/inquiry.h"

namespace secondturn {

std::vector<Chart> chartsOf(const SystemComparison& comparison, const StudySetup& setup);
std::vector<Chart> chartsOf(const JudgeAudit& audit, const StudySetup& setup);
std::vector<Chart> chartsOf(const ScoreAudit& audit);
/** Of all three kinds. */
std::vector<Chart> chartsOf(const std::vector<ScoreStanding>& standings);
std::vector<Chart> chartsOf(const Findings& findings);

/** On which measures B is better or worse, and on how many queries. */
QStringList sentencesOf(const SystemComparison& comparison, const StudySetup& setup);
QStringList sentencesOf(const ScoreAudit& audit);
QStringList sentencesOf(const std::vector<ScoreStanding>& standings);
QStringList sentencesOf(const Findings& findings);

} // namespace secondturn
