#include "models/statistics/intervals.h"

#include "models/common/random.h"

#include <cmath>

namespace secondturn {

namespace {

constexpr int resamples = 1000;
constexpr quint64 bootstrapSeed = 2025;

double quantile(const std::vector<double>& sorted, double share)
{
    const double position = share * static_cast<double>(sorted.size() - 1);
    const auto below = static_cast<size_t>(position);
    return std::lerp(sorted[below], sorted[std::min(below + 1, sorted.size() - 1)],
                     position - std::floor(position));
}

} // namespace

std::optional<Interval> wilsonInterval(double successes, double trials)
{
    if (trials <= 0)
        return std::nullopt;
    constexpr double z = 1.959963984540054;
    const double centre = (successes + z * z / 2) / (trials + z * z);
    const double spread =
        z * std::sqrt(successes * (trials - successes) / trials + z * z / 4) / (trials + z * z);
    return Interval{successes <= 0 ? 0 : centre - spread, successes >= trials ? 1 : centre + spread};
}

void ClusteredCounts::addQuery(const Counts& counts)
{
    m_entries.insert(m_entries.end(), counts.begin(), counts.end());
    m_ends.push_back(m_entries.size());
}

void ClusteredCounts::addTo(std::vector<double>& totals, size_t query) const
{
    for (size_t entry = query == 0 ? 0 : m_ends[query - 1]; entry < m_ends[query]; ++entry)
        totals[m_entries[entry].first] += m_entries[entry].second;
}

std::vector<double> ClusteredCounts::totals(size_t slotCount) const
{
    std::vector<double> sums(slotCount);
    for (const auto& [slot, count] : m_entries)
        sums[slot] += count;
    return sums;
}

std::optional<Interval> ClusteredCounts::bootstrap(size_t slotCount, const Statistic& statistic,
                                                   const JobControl& control) const
{
    if (m_ends.size() < 2)
        return std::nullopt;
    SeededRandom random(bootstrapSeed);
    std::vector<double> values;
    for (int resample = 0; resample < resamples; ++resample) {
        control.throwIfCancelled();
        std::vector<double> sums(slotCount);
        for (size_t draw = 0; draw < m_ends.size(); ++draw)
            addTo(sums, random.below(m_ends.size()));
        if (const std::optional<double> value = statistic(sums))
            values.push_back(*value);
    }
    if (values.empty())
        return std::nullopt;
    std::ranges::sort(values);
    return Interval{quantile(values, 0.025), quantile(values, 0.975)};
}

void Proportion::addQuery(double successes, int trials)
{
    if (trials == 0)
        return;
    m_counts.addQuery({{0, successes}, {1, trials}});
    m_onePerQuery = m_onePerQuery && trials == 1;
}

Estimate Proportion::estimate(const QString& whyEmpty, const JobControl& control) const
{
    const qint64 queries = m_counts.queryCount();
    if (queries == 0)
        return Estimate::undefined(whyEmpty);
    const auto share = [](const std::vector<double>& totals) { return totals[0] / totals[1]; };
    const double value = share(m_counts.totals(2));

    std::optional<Interval> interval = m_onePerQuery ? std::nullopt : m_counts.bootstrap(2, share, control);
    // Where every query has the same share the bootstrap sees no spread, which would claim certainty.
    if (!interval || interval->high - interval->low < 1e-12)
        interval = wilsonInterval(value * static_cast<double>(queries), static_cast<double>(queries));
    return {value, interval, queries, {}};
}

} // namespace secondturn
