#include "models/statistics/clusteredcounts.h"

namespace secondturn {

namespace {

std::string packedCounts(const ClusteredCounts::Counts& counts)
{
    std::string packed;
    packed.reserve(2 * counts.size());
    for (const auto& [slot, count] : counts) {
        packNumber(packed, slot);
        packCount(packed, count);
    }
    return packed;
}

template <typename Visit>
void forEachCount(std::string_view packed, Visit visit)
{
    for (PackedNumbers numbers(packed); !numbers.atEnd();) {
        const size_t slot = numbers.number();
        visit(slot, numbers.count());
    }
}

} // namespace

std::string_view ClusteredCounts::packedOf(size_t pattern) const
{
    const size_t start = pattern == 0 ? 0 : m_patterns[pattern - 1].end;
    return std::string_view(m_packed).substr(start, m_patterns[pattern].end - start);
}

quint32 ClusteredCounts::record(std::string_view packed, quint32 queries)
{
    quint32& known = m_patternByHash[std::hash<std::string_view>()(packed)]; // counted from 1
    if (known == 0 || packedOf(known - 1) != packed) {
        m_packed += packed;
        m_patterns.push_back({static_cast<quint32>(m_packed.size()), 0});
        known = static_cast<quint32>(m_patterns.size());
    }
    m_patterns[known - 1].queries += queries;
    return known - 1;
}

void ClusteredCounts::addQuery(Key query, const Counts& counts, bool isEvidence, std::optional<qint64> time)
{
    if (counts.empty())
        return;
    const quint32 pattern = record(packedCounts(counts), 1);
    if (isEvidence)
        m_evidence.add(query);
    if (isEvidence && time)
        m_timeline.push_back({*time, static_cast<quint32>(query), pattern});
}

void ClusteredCounts::merge(ClusteredCounts& later, const Merging& how, std::span<const size_t> renamed)
{
    SmallList<quint32, 128> patterns;
    for (size_t i = 0; i < later.m_patterns.size(); ++i) {
        Counts counts;
        if (!renamed.empty())
            forEachCount(later.packedOf(i),
                         [&](size_t slot, double count) { counts[renamed[slot]] = count; });
        patterns.push_back(
            record(renamed.empty() ? later.packedOf(i) : std::string_view(packedCounts(counts)),
                   later.m_patterns[i].queries));
    }
    for (const Moment& moment : later.m_timeline)
        m_timeline.push_back({moment.time, moment.query, patterns[moment.pattern]});
    m_evidence.merge(later.m_evidence, how);
}

std::vector<ClusteredCounts::Stretch> ClusteredCounts::inStretches(size_t count) const
{
    std::vector<Moment> moments = m_timeline;
    std::ranges::sort(moments, {}, [](const Moment& each) { return std::pair(each.time, each.query); });
    std::vector<Stretch> stretches;
    for (size_t i = 0; i < count; ++i) {
        const size_t start = moments.size() * i / count;
        const std::span own = std::span(moments).subspan(start, moments.size() * (i + 1) / count - start);
        ClusteredCounts& counts =
            stretches.emplace_back(Stretch{own.front().time, own.back().time, {}}).counts;
        std::vector<quint32> queries(m_patterns.size());
        for (const Moment& moment : own)
            ++queries[moment.pattern];
        for (size_t pattern = 0; pattern < queries.size(); ++pattern) {
            if (queries[pattern] > 0)
                counts.record(packedOf(pattern), queries[pattern]);
        }
        if (!m_evidence.isListed()) {
            counts.m_evidence = QuerySet::unlisted(std::ssize(own));
            continue;
        }
        std::ranges::sort(own, {}, &Moment::query);
        for (const Moment& moment : own)
            counts.m_evidence.add(moment.query);
    }
    return stretches;
}

ClusteredCounts::Totals ClusteredCounts::totals(size_t slotCount) const
{
    Totals sums(slotCount);
    for (size_t i = 0; i < m_patterns.size(); ++i)
        forEachCount(packedOf(i),
                     [&](size_t slot, double count) { sums[slot] += count * m_patterns[i].queries; });
    return sums;
}

double ClusteredCounts::squaredInfluence(const Totals& gradient) const
{
    double queries = 0;
    double mean = 0;
    double squares = 0;
    for (size_t i = 0; i < m_patterns.size(); ++i) {
        double influence = 0;
        forEachCount(packedOf(i), [&](size_t slot, double count) { influence += gradient[slot] * count; });
        const double weight = m_patterns[i].queries;
        const double deviation = influence - mean; // Welford's update, with weights
        queries += weight;
        mean += deviation * weight / queries;
        squares += weight * deviation * (influence - mean);
    }
    return squares;
}

ClusteredCounts::Totals gradientOf(const ClusteredCounts::Statistic& statistic,
                                   ClusteredCounts::Totals totals, double value)
{
    ClusteredCounts::Totals gradient(totals.size());
    for (size_t slot = 0; slot < totals.size(); ++slot) {
        const double total = totals[slot];
        if (total == 0)
            continue;
        const double step = total * 1e-4;
        totals[slot] = total + step;
        const double above = statistic(totals).value_or(value);
        totals[slot] = total - step;
        gradient[slot] = (above - statistic(totals).value_or(value)) / (2 * step);
        totals[slot] = total;
    }
    return gradient;
}

Estimate ClusteredCounts::estimate(size_t slotCount, const Statistic& statistic, const Bounds& bounds,
                                   const QString& whyUndefined) const
{
    const Totals sums = totals(slotCount);
    const std::optional<double> value = statistic(sums);
    return value ? estimate(*value, gradientOf(statistic, sums, *value), bounds)
                 : Estimate::undefined(whyUndefined);
}

Estimate ClusteredCounts::estimate(double value, const Totals& gradient, const Bounds& bounds) const
{
    return Estimate::of(value,
                        clusteredInterval(value, squaredInfluence(gradient), std::ssize(m_evidence), bounds),
                        {m_evidence});
}

} // namespace secondturn
