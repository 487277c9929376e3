#pragma once

#include "models/statistics/estimate.h"

namespace secondturn {

/** The values that a measure can take; empty if it is unbounded. */
using Bounds = std::optional<Interval>;
/** Of a 95% interval. */
constexpr double normalQuantile = 1.959963984540054;
constexpr Interval rateBounds{0, 1};
constexpr Interval coefficientBounds{-1, 1};

/** Wilson's 95% score interval; empty with no trials. */
std::optional<Interval> wilsonInterval(double successes, double trials);

/**
 * A 95% interval that clusters by query, from the sum of each query's squared influence on the value. Within
 * bounds it is Wilson's at the sample size that would give this variance; without, Student's.
 */
std::optional<Interval> clusteredInterval(double value, double squaredInfluence, qint64 queries,
                                          const Bounds& bounds);

} // namespace secondturn
