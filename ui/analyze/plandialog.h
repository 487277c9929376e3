#pragma once

#include "models/inquiry/planning.h"

class QWidget;

namespace secondturn {

/** Says how many more labels and hours would bring a chosen figure's interval to a chosen width. */
void showPlanDialog(QWidget* parent, const std::vector<PlannedFigure>& figures, Effort effort);

} // namespace secondturn
