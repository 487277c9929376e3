#pragma once

#include "models/statistics/intervals.h"

namespace secondturn {

/** The labelling that a study's figures rest on so far. */
struct Effort {
    qint64 queries = 0;
    qint64 labelledQueries = 0;
    qint64 judgments = 0;
    qint64 timedJudgments = 0;
    double seconds = 0;
};

/** What more of the same labelling it takes. */
struct Forecast {
    qint64 queries = 0;
    qint64 labels = 0;
    std::optional<double> hours;
    qint64 queriesLeft = 0; // that the study has, and nobody has labelled
    bool takesDifferenceAsReal = false;
    QString why; // there is no forecast

    QString sentence() const;
};

/** An interval narrows with the square root of the number of queries. */
Forecast forecastForWidth(const Estimate& estimate, double width, const Effort& effort);
/** For a test at the 5% level to find the difference four times in five, if it is as large as it looks. */
Forecast forecastToTellApart(const Estimate& difference, const Effort& effort);

} // namespace secondturn
