#pragma once

#include "models/team/crowd.h"
#include "models/team/mergesummary.h"
#include "models/team/teamreport.h"
#include "storage/team/pack.h"
#include "storage/team/review.h"

#include <string>

namespace secondturn {

// What the team's commands print with --json.

std::string summaryJson(const AssignmentSummary& summary);
std::string summaryJson(const PackSummary& summary);
std::string summaryJson(const HandInSummary& summary);
std::string summaryJson(const MergeSummary& summary);
std::string summaryJson(const TeamReport& report, const std::vector<Payment>& payments);
std::string summaryJson(const KnownAnswerCounts& counts);

} // namespace secondturn
