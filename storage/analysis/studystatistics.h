#pragma once

#include "models/report/report.h"
#include "storage/analysis/analysis.h"

namespace secondturn {

// Both may read the whole study, in one snapshot, so call them off the GUI thread.

Statistics computeStatistics(const Study& study, const StatisticsOptions& options = {},
                             const JobControl& control = {}, const OnSample& onSample = {});
/** It compares `systems`, or else the two that have met most, and audits the first few judges and scores. */
ReportData gatherReport(const Study& study, const StatisticsOptions& options, const JobControl& control = {},
                        const std::optional<std::pair<QString, QString>>& systems = {},
                        double epsilon = usualEpsilon);

} // namespace secondturn
