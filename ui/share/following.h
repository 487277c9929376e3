#pragma once

#include "storage/study/study.h"

#include <functional>

class QWidget;

namespace secondturn {

/**
 * While the page shows, calls `reload` soon after labels have arrived from elsewhere. If that returns false,
 * as it should while the page is busy, it is called again later.
 */
void followLabels(QWidget* page, const std::shared_ptr<Study>& study, const std::function<bool()>& reload);

} // namespace secondturn
