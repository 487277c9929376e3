#pragma once

#include "models/statistics/intervals.h"

#include <array>

namespace secondturn {

/** What one query adds to a rate or a mean. */
struct Observed {
    double sum = 0;
    double count = 0;

    void operator+=(const Observed& more)
    {
        sum += more.sum;
        count += more.count;
    }
    double mean() const { return sum / count; }
};

/** B's rate or mean less A's, where both were observed on the same queries. */
class PairedDifference
{
public:
    void add(const Observed& a, const Observed& b);

    qint64 queries() const { return m_queries; }
    /**
     * With no evidence. For one yes or no a query, p is McNemar's exact one and the interval Bonett and
     * Price's. Otherwise both are Student's, clustered by query. If some queries have only one side, each
     * side needs ten.
     */
    Estimate estimate(const QString& whyEmpty) const;

private:
    using Terms = std::array<double, 4>; // A's sum and count, then B's

    Terms m_totals{};
    std::array<Terms, 4> m_products{};
    qint64 m_queries = 0;
    std::array<qint64, 2> m_observed{}; // queries, of A and of B
    qint64 m_higher = 0;                // queries on which B is
    qint64 m_lower = 0;
    bool m_isBinary = true;
};

/** Which hypotheses Benjamini and Hochberg reject at the false discovery rate `rate`. */
std::vector<bool> discoveries(const std::vector<double>& pValues, double rate);

} // namespace secondturn
