#pragma once

#include <QTimeZone>

namespace secondturn {

// Qt 6.5 brought the first, and later versions deprecate the second.
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
constexpr QTimeZone::Initialization utc = QTimeZone::UTC;
#else
constexpr Qt::TimeSpec utc = Qt::UTC;
#endif

} // namespace secondturn
