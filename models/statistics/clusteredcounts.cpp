#include "models/statistics/clusteredcounts.h"

namespace secondturn {

void ClusteredCounts::addQuery(Key query, const Counts& counts, bool isEvidence)
{
    if (counts.empty())
        return;
    const size_t hash = qHashBits(&*counts.begin(), counts.size() * sizeof(Entry), isEvidence);
    const auto known = m_patternByHash.constFind(hash);
    if (known != m_patternByHash.cend() && m_patterns[*known].isEvidence == isEvidence &&
        std::ranges::equal(entriesOf(m_patterns[*known]), counts))
        return record(query, *known);
    m_patterns.push_back({m_entries.size(), counts.size(), 0, isEvidence});
    m_entries.insert(m_entries.end(), counts.begin(), counts.end());
    record(query, m_patternByHash[hash] = static_cast<quint32>(m_patterns.size() - 1));
}

void ClusteredCounts::record(Key query, quint32 pattern)
{
    ++m_patterns[pattern].queries;
    m_queries.add(query);
    m_patternOfQuery.push_back(pattern);
    if (m_patterns[pattern].isEvidence)
        m_evidence.add(query);
}

ClusteredCounts ClusteredCounts::restrictedTo(const QueryKeys& queries) const
{
    ClusteredCounts part;
    part.m_entries = m_entries;
    part.m_patterns = m_patterns;
    for (Pattern& pattern : part.m_patterns)
        pattern.queries = 0;
    auto wanted = queries.begin();
    auto pattern = m_patternOfQuery.begin();
    for (const Key query : m_queries.keys()) {
        wanted = std::find_if(wanted, queries.end(), [query](Key key) { return key >= query; });
        if (wanted != queries.end() && *wanted == query)
            part.record(query, *pattern);
        ++pattern;
    }
    return part;
}

ClusteredCounts::Totals ClusteredCounts::totals(size_t slotCount) const
{
    Totals sums(slotCount);
    for (const Pattern& pattern : m_patterns) {
        for (const auto& [slot, count] : entriesOf(pattern))
            sums[slot] += count * pattern.queries;
    }
    return sums;
}

double ClusteredCounts::squaredInfluence(const Totals& gradient) const
{
    double queries = 0;
    double mean = 0;
    double squares = 0;
    for (const Pattern& pattern : m_patterns) {
        if (pattern.queries == 0)
            continue;
        double influence = 0;
        for (const auto& [slot, count] : entriesOf(pattern))
            influence += gradient[slot] * count;
        const double deviation = influence - mean; // Welford's update, with weights
        queries += pattern.queries;
        mean += deviation * pattern.queries / queries;
        squares += pattern.queries * deviation * (influence - mean);
    }
    return squares;
}

Estimate ClusteredCounts::estimate(size_t slotCount, const Statistic& statistic, const Bounds& bounds,
                                   const QString& whyUndefined) const
{
    Totals sums = totals(slotCount);
    const std::optional<double> value = statistic(sums);
    if (!value)
        return Estimate::undefined(whyUndefined);
    Totals gradient(slotCount);
    for (size_t slot = 0; slot < slotCount; ++slot) {
        const double total = sums[slot];
        if (total == 0)
            continue;
        const double step = total * 1e-4;
        sums[slot] = total + step;
        const double above = statistic(sums).value_or(*value);
        sums[slot] = total - step;
        gradient[slot] = (above - statistic(sums).value_or(*value)) / (2 * step);
        sums[slot] = total;
    }
    return estimate(*value, gradient, bounds);
}

Estimate ClusteredCounts::estimate(double value, const Totals& gradient, const Bounds& bounds) const
{
    return Estimate::of(value,
                        clusteredInterval(value, squaredInfluence(gradient), std::ssize(m_evidence), bounds),
                        {m_evidence});
}

} // namespace secondturn
