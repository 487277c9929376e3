#pragma once

#include <QString>

#include <optional>

namespace secondturn {

struct Interval {
    double low = 0;
    double high = 0;
};

/** A measure with its 95% interval, or the reason why it is undefined. */
struct Estimate {
    std::optional<double> value;
    std::optional<Interval> interval; // one query gives a value but no spread
    qint64 n = 0;                     // queries
    QString why;

    static Estimate undefined(const QString& reason) { return {.why = reason}; }
};

} // namespace secondturn
