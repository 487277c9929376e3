#pragma once

#include "models/report/markdown.h"

namespace secondturn {

/** As Qt's rich text, in the theme's colours. */
QString markdownToHtml(const QString& markdown);

} // namespace secondturn
