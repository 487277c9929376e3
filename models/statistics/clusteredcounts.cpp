#include "models/statistics/clusteredcounts.h"

namespace secondturn {

void ClusteredCounts::addQuery(Key query, const Counts& counts, bool isEvidence)
{
    if (counts.empty())
        return;
    m_entries.insert(m_entries.end(), counts.begin(), counts.end());
    m_ends.push_back(m_entries.size());
    m_queries.push_back(query);
    if (isEvidence)
        m_evidence.push_back(query);
}

std::span<const ClusteredCounts::Entry> ClusteredCounts::entriesOf(size_t position) const
{
    const size_t start = position == 0 ? 0 : m_ends[position - 1];
    return std::span(m_entries).subspan(start, m_ends[position] - start);
}

ClusteredCounts ClusteredCounts::restrictedTo(const QueryKeys& queries) const
{
    ClusteredCounts part;
    for (size_t i = 0; i < m_queries.size(); ++i) {
        if (std::ranges::binary_search(queries, m_queries[i]))
            part.addQuery(m_queries[i], Counts(entriesOf(i).begin(), entriesOf(i).end()),
                          std::ranges::binary_search(m_evidence, m_queries[i]));
    }
    return part;
}

ClusteredCounts::Totals ClusteredCounts::totals(size_t slotCount) const
{
    Totals sums(slotCount);
    for (const auto& [slot, count] : m_entries)
        sums[slot] += count;
    return sums;
}

double ClusteredCounts::squaredInfluence(const Totals& gradient) const
{
    double mean = 0;
    double squares = 0;
    for (size_t i = 0; i < m_queries.size(); ++i) {
        double influence = 0;
        for (const auto& [slot, count] : entriesOf(i))
            influence += gradient[slot] * count;
        const double deviation = influence - mean; // Welford's update
        mean += deviation / static_cast<double>(i + 1);
        squares += deviation * (influence - mean);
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
