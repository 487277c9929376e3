#include "models/statistics/confusion.h"

#include "models/statistics/coincidences.h"

#include <cmath>
#include <numeric>

namespace secondturn {

void Confusion::addQuery(Key query, std::span<const Observation> observations)
{
    ClusteredCounts::Counts counts;
    for (const Observation& seen : observations)
        counts[seen.a * m_table.m_scale.levels + seen.b] += seen.weight;
    packNumber(m_log, query);
    packNumber(m_log, counts.size());
    for (const auto& [cell, count] : counts) {
        packNumber(m_log, cell);
        packCount(m_log, count);
    }
}

void Confusion::merge(Confusion& later, const Merging& how)
{
    m_table.m_scale = later.m_table.m_scale;
    m_listsQueries = how.listsQueries;
    m_log += later.m_log;
    if (const size_t cells = m_table.m_scale.levels * m_table.m_scale.levels;
        m_log.size() > 8 * cells * cells) {
        m_table.add(m_log, m_listsQueries);
        m_log.clear();
    }
}

ConfusionTable Confusion::table() const
{
    ConfusionTable all = m_table;
    all.add(m_log, m_listsQueries);
    return all;
}

void ConfusionTable::add(std::string_view log, bool listsQueries)
{
    const size_t cells = m_scale.levels * m_scale.levels;
    if (m_totals.empty()) {
        m_totals.resize(cells);
        m_products.resize(cells * cells);
        m_queries = listsQueries ? QuerySet() : QuerySet::unlisted(0);
        m_cellQueries.resize(cells, m_queries);
    }
    SmallList<std::pair<size_t, double>, 32> counts;
    for (PackedNumbers numbers(log); !numbers.atEnd(); counts.clear()) {
        const auto query = static_cast<Key>(numbers.number());
        m_queries.add(query);
        for (quint64 left = numbers.number(); left > 0; --left) {
            const size_t cell = numbers.number();
            const double count = counts.emplace_back(cell, numbers.count()).second;
            m_totals[cell] += count;
            m_cellQueries[cell].add(query);
            for (const auto& [earlier, its] : counts)
                m_products[cell * cells + earlier] += count * its;
        }
    }
}

Estimate ConfusionTable::cell(size_t a, size_t b) const
{
    return Estimate::of(m_totals[a * m_scale.levels + b], {}, {m_cellQueries[a * m_scale.levels + b]});
}

Estimate ConfusionTable::estimate(const ClusteredCounts::Statistic& statistic, Interval bounds) const
{
    const std::optional<double> value = m_queries.empty() ? std::nullopt : statistic(m_totals);
    if (!value)
        return Estimate::undefined(m_queries.empty() ? nothingSharedReason() : noVariationReason());
    const ClusteredCounts::Totals gradient = gradientOf(statistic, m_totals, *value);
    const double sum = std::inner_product(gradient.begin(), gradient.end(), m_totals.begin(), 0.0);
    double squares = -sum * sum / static_cast<double>(m_queries.size());
    double magnitude = 0;
    for (size_t i = 0; i < gradient.size(); ++i) {
        for (size_t j = 0; j <= i; ++j) {
            const double term =
                (i == j ? 1 : 2) * gradient[i] * gradient[j] * m_products[i * gradient.size() + j];
            squares += term;
            magnitude += std::abs(term);
        }
    }
    const double squaredInfluence = squares < 1e-12 * magnitude ? 0 : squares; // that much is rounding
    return Estimate::of(*value, clusteredInterval(*value, squaredInfluence, m_queries.size(), bounds),
                        {m_queries});
}

Estimate ConfusionTable::cohenKappa(KappaWeights weights) const
{
    if (weights != KappaWeights::None && !m_scale.isOrdered)
        return Estimate::undefined(unorderedReason());
    const size_t levels = m_scale.levels;
    const auto kappa = [&](const ClusteredCounts::Totals& cells) -> std::optional<double> {
        SmallList<double, 8> rows(levels);
        SmallList<double, 8> columns(levels);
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

Estimate ConfusionTable::alpha() const
{
    const size_t levels = m_scale.levels;
    const auto alpha = [&](const ClusteredCounts::Totals& cells) {
        SmallList<double, 32> coincidences(cells.size());
        for (size_t cell = 0; cell < cells.size(); ++cell) {
            for (const size_t place : {cell, cell % levels * levels + cell / levels}) {
                coincidences[place] += cells[cell];
                if (m_scale.mirrored)
                    coincidences[cells.size() - 1 - place] += cells[cell];
            }
        }
        return alphaOf({coincidences.data(), coincidences.size()}, levels,
                       m_scale.isOrdered ? AlphaMetric::Ordinal : AlphaMetric::Nominal);
    };
    return estimate(alpha, coefficientBounds);
}

Estimate ConfusionTable::percent() const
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
