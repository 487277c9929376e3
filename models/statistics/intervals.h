#pragma once

#include "models/common/jobcontrol.h"
#include "models/statistics/estimate.h"

#include <map>
#include <vector>

namespace secondturn {

/** Wilson's 95% score interval; empty with no trials. */
std::optional<Interval> wilsonInterval(double successes, double trials);

/**
 * Counts that add up over queries. Any statistic of their totals gets an interval that clusters by query,
 * from a seeded percentile bootstrap.
 */
class ClusteredCounts
{
public:
    using Counts = std::map<size_t, double>; // by slot
    using Statistic = std::function<std::optional<double>(const std::vector<double>& totals)>;

    void addQuery(const Counts& counts);
    qint64 queryCount() const { return static_cast<qint64>(m_ends.size()); }
    std::vector<double> totals(size_t slotCount) const;
    std::optional<Interval> bootstrap(size_t slotCount, const Statistic& statistic,
                                      const JobControl& control) const;

private:
    void addTo(std::vector<double>& totals, size_t query) const;

    std::vector<std::pair<size_t, double>> m_entries;
    std::vector<size_t> m_ends;
};

/** A share of observations, of which a query may give several. */
class Proportion
{
public:
    void addQuery(double successes, int trials);
    /** Wilson's interval where each query gave one observation, else the bootstrap's. */
    Estimate estimate(const QString& whyEmpty, const JobControl& control = {}) const;

private:
    ClusteredCounts m_counts;
    bool m_onePerQuery = true;
};

} // namespace secondturn
