#pragma once

class QWidget;

namespace secondturn {

void showAbout(QWidget* parent);

} // namespace secondturn
