#pragma once

#include "models/measures/statistics.h"

namespace secondturn {

/** A figure whose interval more labels would narrow. */
struct PlannedFigure {
    QString id; // such as "systems.base.solved"
    QString title;
    Scale scale = Scale::Rate;
    Estimate estimate;
};

/** Those that have an interval. */
std::vector<PlannedFigure> figuresToPlan(const Statistics& statistics);

} // namespace secondturn
