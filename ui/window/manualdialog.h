#pragma once

#include <QString>

class QWidget;

namespace secondturn {

/** Shows a page of docs/, which is built into the program. `page` is its path, or empty for the contents. */
void showManual(QWidget* parent, const QString& page);

} // namespace secondturn
