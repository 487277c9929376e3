#pragma once

#include "storage/study/study.h"

class QWidget;

namespace secondturn {

/** Asks for the team and the overlap, shows the workload, and assigns. Returns whether it did. */
bool askAndAssign(QWidget* parent, const std::shared_ptr<Study>& study);

} // namespace secondturn
