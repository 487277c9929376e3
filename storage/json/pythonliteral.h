#pragma once

#include <QString>

namespace secondturn {

/** Rewrites a value as Python or NumPy prints it. What is neither stays as it is, and so is no valid JSON. */
QString pythonLiteralAsJson(const QString& text);

} // namespace secondturn
