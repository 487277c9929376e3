#pragma once

#include <QWidgetList>

namespace secondturn {

/** The controls that Tab reaches, in the order of their layouts. Qt's own order is that in which they were
 * made. */
QWidgetList tabStops(QWidget* window);

/** What a window does for QWidget::focusNextPrevChild(). */
bool focusNextTabStop(QWidget* window, bool forwards);

} // namespace secondturn
