#pragma once

#include "models/charts/chart.h"

namespace secondturn {

/** A row for each mark, with its values unrounded. */
std::string chartCsv(const Chart& chart);

} // namespace secondturn
