#pragma once

#include "models/statistics/intervals.h"

namespace secondturn {

/** A sum over a number of observations, of which a query may give several: a rate, or a mean. */
class Ratio
{
public:
    /** Queries come in order, and one query's observations together. */
    void add(Key query, double sum, double observations = 1);

    /** With Wilson's interval where each query gave one yes or no. */
    Estimate rate(const QString& whyEmpty) const;
    /** Its interval goes below 0 only if a value does. */
    Estimate mean(const QString& whyEmpty, const Bounds& bounds = {}) const;

    void merge(Ratio& later, const Merging& how);
    auto fields()
    {
        return std::tie(m_earlier, m_lastSum, m_lastObservations, m_isSigned, m_queries, m_earlierHits);
    }

private:
    struct Moments {
        double x = 0;
        double y = 0;
        double xx = 0;
        double xy = 0;
        double yy = 0;
        bool areBinary = true;

        Moments with(double sum, double observations) const;
    };

    Estimate estimate(const QString& whyEmpty, const Bounds& bounds, bool isRate) const;

    Moments m_earlier; // of all queries but the last
    double m_lastSum = 0;
    double m_lastObservations = 0;
    bool m_isSigned = false;
    QuerySet m_queries;
    QuerySet m_earlierHits;
};

} // namespace secondturn
