#pragma once

#include "models/statistics/estimate.h"

namespace secondturn {

enum class Scale { Coefficient, Rate, Rating, Amount, Signed, Count, Points };

/** "0.62" or "58%", in the user's number format. */
QString formatValue(double value, Scale scale);
/** "p = 0.03" or "p < 0.001". */
QString formatP(double p);
QString formatInterval(const Estimate& estimate, Scale scale);

/** "0.62 (0.57 to 0.67), n = 40", or why it is undefined. */
QString describeEstimate(const Estimate& estimate, Scale scale);

} // namespace secondturn
