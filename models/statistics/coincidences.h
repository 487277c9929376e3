#pragma once

#include "models/statistics/estimate.h"

namespace secondturn {

enum class AlphaMetric { Nominal, Ordinal, Interval };

/** Krippendorff's alpha, from how often each two of `levels` values met in a unit. */
std::optional<double> alphaOf(std::span<const double> coincidences, size_t levels, AlphaMetric metric);

// Why a coefficient is undefined.
QString nothingSharedReason();
QString noVariationReason();
QString unorderedReason();

} // namespace secondturn
