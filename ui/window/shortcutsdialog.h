#pragma once

class QWidget;

namespace secondturn {

/** Lists every shortcut, and lets the user change them. Returns whether a change was saved. */
bool editShortcuts(QWidget* parent);

} // namespace secondturn
