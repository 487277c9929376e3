#include "models/statistics/confusion.h"

#include "models/statistics/coincidences.h"

#include <cmath>
#include <numeric>

namespace secondturn {

void Confusion::addQuery(Key query, std::span<const Observation> observations)
{
    ClusteredCounts::Counts counts;
    for (const Observation& seen : observations) {
        counts[seen.a * m_scale.levels + seen.b] += seen.weight;
        m_cells[seen.a * m_scale.levels + seen.b].add(query, seen.weight);
    }
    m_counts.addQuery(query, counts);
}

Estimate Confusion::estimate(const ClusteredCounts::Statistic& statistic, Interval bounds) const
{
    return m_counts.evidence().empty()
               ? Estimate::undefined(nothingSharedReason())
               : m_counts.estimate(m_cells.size(), statistic, bounds, noVariationReason());
}

Estimate Confusion::cohenKappa(KappaWeights weights) const
{
    if (weights != KappaWeights::None && !m_scale.isOrdered)
        return Estimate::undefined(unorderedReason());
    const size_t levels = m_scale.levels;
    const auto kappa = [&](const ClusteredCounts::Totals& cells) -> std::optional<double> {
        std::vector<double> rows(levels);
        std::vector<double> columns(levels);
        for (size_t cell = 0; cell < cells.size(); ++cell) {
            rows[cell / levels] += cells[cell];
            columns[cell % levels] += cells[cell];
        }
        double observed = 0;
        double expected = 0;
        for (size_t a = 0; a < levels; ++a) {
            for (size_t b = 0; b < levels; ++b) {
                const double gap = std::abs(static_cast<double>(a) - static_cast<double>(b));
                const double cost = weights == KappaWeights::None     ? std::min(gap, 1.0)
                                    : weights == KappaWeights::Linear ? gap
                                                                      : gap * gap;
                observed += cost * cells[a * levels + b];
                expected += cost * rows[a] * columns[b];
            }
        }
        if (expected <= 0)
            return std::nullopt;
        return 1 - observed * std::accumulate(cells.begin(), cells.end(), 0.0) / expected;
    };
    return estimate(kappa, coefficientBounds);
}

Estimate Confusion::alpha() const
{
    const size_t levels = m_scale.levels;
    const auto alpha = [&](const ClusteredCounts::Totals& cells) {
        std::vector<double> coincidences(cells.size());
        for (size_t cell = 0; cell < cells.size(); ++cell) {
            for (const size_t place : {cell, cell % levels * levels + cell / levels}) {
                coincidences[place] += cells[cell];
                if (m_scale.mirrored)
                    coincidences[cells.size() - 1 - place] += cells[cell];
            }
        }
        return alphaOf(coincidences, levels, m_scale.isOrdered ? AlphaMetric::Ordinal : AlphaMetric::Nominal);
    };
    return estimate(alpha, coefficientBounds);
}

Estimate Confusion::percent() const
{
    const auto share = [this](const ClusteredCounts::Totals& cells) {
        double equal = 0;
        for (size_t level = 0; level < m_scale.levels; ++level)
            equal += cells[level * m_scale.levels + level];
        return equal / std::accumulate(cells.begin(), cells.end(), 0.0);
    };
    return estimate(share, rateBounds);
}

} // namespace secondturn
