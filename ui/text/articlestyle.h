#pragma once

#include "ui/widgets/theme.h"

namespace secondturn {

/** The style sheet of an Article's HTML, in as much CSS as QTextDocument reads. */
QString articleStyle(const Colors& palette);

} // namespace secondturn
