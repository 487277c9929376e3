#pragma once

#include "models/statistics/statistics.h"
#include "storage/json/json.h"
#include "storage/study/study.h"

namespace secondturn {

/** Reads the whole study in one snapshot, so call it off the GUI thread. */
Statistics computeStatistics(const Study& study, const StatisticsOptions& options = {},
                             const JobControl& control = {});

Json toJson(const Estimate& estimate);
/** What `stats --json` prints. */
std::string statisticsJson(const Statistics& statistics);

} // namespace secondturn
