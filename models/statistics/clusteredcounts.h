#pragma once

#include "models/common/smallcontainers.h"
#include "models/statistics/intervals.h"

#include <QHash>
#include <functional>
#include <map>

namespace secondturn {

/** Counts that add up over queries. Any smooth statistic of their totals gets an interval by the delta
 * method. */
class ClusteredCounts
{
public:
    using Counts = SmallMap<size_t, double, 32>; // by slot
    using Totals = std::vector<double>;
    using Statistic = std::function<std::optional<double>(const Totals&)>;

    /** A query that is no evidence adds its counts, but not to n. */
    void addQuery(Key query, const Counts& counts, bool isEvidence = true);
    /** `queries` is sorted. */
    ClusteredCounts restrictedTo(const QueryKeys& queries) const;

    const QuerySet& evidence() const { return m_evidence; }
    Totals totals(size_t slotCount) const;
    /** How far each query moves a statistic that has this gradient, squared and summed. */
    double squaredInfluence(const Totals& gradient) const;
    /** The gradient is found numerically. */
    Estimate estimate(size_t slotCount, const Statistic& statistic, const Bounds& bounds,
                      const QString& whyUndefined) const;
    Estimate estimate(double value, const Totals& gradient, const Bounds& bounds) const;

private:
    using Entry = std::pair<size_t, double>;
    /** Counts that one or more queries have. Most queries share theirs with many others. */
    struct Pattern {
        size_t start = 0; // in the entries
        size_t size = 0;
        double queries = 0;
        bool isEvidence = false;
    };

    std::span<const Entry> entriesOf(const Pattern& pattern) const
    {
        return std::span(m_entries).subspan(pattern.start, pattern.size);
    }
    void record(Key query, quint32 pattern);

    std::vector<Entry> m_entries;
    std::vector<Pattern> m_patterns;
    QHash<size_t, quint32> m_patternByHash;
    QuerySet m_queries;
    std::vector<quint32> m_patternOfQuery;
    QuerySet m_evidence;
};

} // namespace secondturn
