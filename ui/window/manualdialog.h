#pragma once

#include <QString>

class QWidget;

namespace secondturn {

/** Shows the README and docs/, which are built into the program. `page` is a path such as "docs/packs.md", or
 * empty for the contents. */
void showManual(QWidget* parent, const QString& page);

} // namespace secondturn
