#pragma once

#include "models/common/json.h"
#include "models/inquiry/inquiry.h"

namespace secondturn {

// What `compare`, `audit` and `plan` print with --json.
Json toJson(const SystemComparison& comparison);
Json toJson(const JudgeAudit& audit);
Json toJson(const ScoreAudit& audit);
Json toJson(const std::vector<ScoreStanding>& standings);
Json toJson(const Forecast& forecast);

} // namespace secondturn
