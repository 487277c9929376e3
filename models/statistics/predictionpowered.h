#pragma once

#include "models/statistics/intervals.h"
#include "models/statistics/sample.h"

namespace secondturn {

/** A mean by people's labels, made more precise by a judge's (PPI++, Angelopoulos, Duchi and Zrnic 2023). */
class PredictionPowered
{
public:
    struct Result {
        double lambda = 0; // how far it leans on the judge
        double value = 0;
        Interval interval;
        double queriesSaved = 0; // that people alone would need besides, for an interval as narrow
    };

    /** `people` is empty for a query that only the judge labelled. */
    void add(std::optional<double> people, double judge);
    /** Empty with fewer than ten queries that both labelled. */
    std::optional<Result> result() const;

private:
    Sample m_people;
    Sample m_judgeBeside;
    Sample m_judgeAlone;
    Sample m_judge;
    double m_crossProducts = 0;
};

} // namespace secondturn
