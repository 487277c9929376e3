#pragma once

#include "models/statistics/intervals.h"

#include <functional>
#include <map>

namespace secondturn {

/** Counts that add up over queries. Any smooth statistic of their totals gets an interval by the delta
 * method. */
class ClusteredCounts
{
public:
    using Counts = std::map<size_t, double>; // by slot
    using Totals = std::vector<double>;
    using Statistic = std::function<std::optional<double>(const Totals&)>;

    /** A query that is no evidence adds its counts, but not to n. */
    void addQuery(Key query, const Counts& counts, bool isEvidence = true);
    /** `queries` is sorted. */
    ClusteredCounts restrictedTo(const QueryKeys& queries) const;

    const QueryKeys& evidence() const { return m_evidence; }
    Totals totals(size_t slotCount) const;
    /** How far each query moves a statistic that has this gradient, squared and summed. */
    double squaredInfluence(const Totals& gradient) const;
    /** The gradient is found numerically. */
    Estimate estimate(size_t slotCount, const Statistic& statistic, const Bounds& bounds,
                      const QString& whyUndefined) const;
    Estimate estimate(double value, const Totals& gradient, const Bounds& bounds) const;

private:
    using Entry = std::pair<size_t, double>;
    std::span<const Entry> entriesOf(size_t position) const;

    std::vector<Entry> m_entries;
    std::vector<size_t> m_ends;
    QueryKeys m_queries;
    QueryKeys m_evidence;
};

} // namespace secondturn
