#pragma once

#include "models/measures/statistics.h"
#include "storage/study/study.h"

namespace secondturn {

using OnSample = std::function<void(Statistics)>;

/** Within the snapshot of `db`. If much must be read, `onSample` first gets the figures of a part of the
 * study. */
Statistics statisticsIn(const Study& study, Connection& db, const StatisticsOptions& options,
                        const JobControl& control, const OnSample& onSample = {});

} // namespace secondturn
