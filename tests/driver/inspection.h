#pragma once

#include <QStringList>

class QWidget;

namespace secondturn {

// Each lists what is wrong with a window as it stands.

QStringList unnamedControls(QWidget* window);
/** Text that has less room than it needs, or lies outside what holds it. */
QStringList clippedText(QWidget* window);
/** Presses Tab all the way round. Each stop must follow in reading order, and look different with the focus.
 */
QStringList tabFaults(QWidget* window);

} // namespace secondturn
