#pragma once

#include "models/common/smallcontainers.h"
#include "models/statistics/intervals.h"

#include <boost/unordered/unordered_flat_map.hpp>
#include <functional>

namespace secondturn {

/** Counts that add up over queries. Any smooth statistic of their totals gets an interval by the delta
 * method. */
class ClusteredCounts
{
public:
    using Counts = SmallMap<size_t, double, 32>; // by slot
    using Totals = std::vector<double>;
    using Statistic = std::function<std::optional<double>(const Totals&)>;
    struct Stretch;

    /** A query that is no evidence adds its counts, but not to n. `time` is in milliseconds. */
    void addQuery(Key query, const Counts& counts, bool isEvidence = true, std::optional<qint64> time = {});
    /** `renamed` says what each of the later block's slots is called here, if they differ. */
    void merge(ClusteredCounts& later, const Merging& how, std::span<const size_t> renamed = {});

    const QuerySet& evidence() const { return m_evidence; }
    Totals totals(size_t slotCount) const;
    /** How far each query moves a statistic that has this gradient, squared and summed. */
    double squaredInfluence(const Totals& gradient) const;
    Estimate estimate(size_t slotCount, const Statistic& statistic, const Bounds& bounds,
                      const QString& whyUndefined) const;
    Estimate estimate(double value, const Totals& gradient, const Bounds& bounds) const;

    /** The queries that are evidence and have a time. */
    size_t timedQueries() const { return m_timeline.size(); }
    /** Those, in so many stretches of time with equally many each. */
    std::vector<Stretch> inStretches(size_t count) const;

    auto fields() { return std::tie(m_packed, m_patterns, m_evidence, m_timeline); }

private:
    /** Counts that one or more queries have. Most queries share theirs with many others. */
    struct Pattern {
        quint32 end = 0; // in the packed slots and counts
        quint32 queries = 0;
    };
    struct Moment {
        qint64 time = 0;
        quint32 query = 0;
        quint32 pattern = 0;
    };

    std::string_view packedOf(size_t pattern) const;
    quint32 record(std::string_view packed, quint32 queries);

    std::string m_packed;
    std::vector<Pattern> m_patterns;
    QuerySet m_evidence;
    std::vector<Moment> m_timeline;
    boost::unordered_flat_map<size_t, quint32> m_patternByHash; // only to find them again
};

struct ClusteredCounts::Stretch {
    qint64 from = 0;
    qint64 to = 0;
    ClusteredCounts counts;
};

/** Found numerically, at totals where the statistic has this value. */
ClusteredCounts::Totals gradientOf(const ClusteredCounts::Statistic& statistic,
                                   ClusteredCounts::Totals totals, double value);

} // namespace secondturn
