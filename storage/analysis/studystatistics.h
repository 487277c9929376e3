#pragma once

#include "models/report/report.h"
#include "storage/study/study.h"

namespace secondturn {

// Both read the whole study in one snapshot, so call them off the GUI thread.

Statistics computeStatistics(const Study& study, const StatisticsOptions& options = {},
                             const JobControl& control = {});
ReportData gatherReport(const Study& study, const StatisticsOptions& options, const JobControl& control = {});

} // namespace secondturn
