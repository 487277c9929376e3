#include "models/statistics/scaleagreement.h"

#include "models/common/utc.h"

#include <cmath>
#include <numeric>

namespace secondturn {

void ScaleAgreement::addUnit(const Unit& unit, std::span<double> counts) const
{
    const size_t levels = m_scale.levels;
    const auto size = static_cast<double>(unit.size());
    SmallList<double, 8> given(levels, 0.0);
    for (const Rating& rating : unit)
        ++given[rating.level];
    const auto add = [&](size_t slot, size_t mirrored, double count) {
        counts[slot] += count;
        if (m_scale.mirrored)
            counts[mirrored] += count;
    };
    for (size_t level = 0; level < levels; ++level)
        add(shareSlot(level), shareSlot(m_scale.mirror(level)), given[level] / std::max(size, 1.0));
    if (unit.size() < 2)
        return;

    SmallList<double, 32> met(levels * levels, 0.0); // how often each two levels meet
    if (m_compare == Compare::All) {
        for (size_t a = 0; a < levels; ++a) {
            for (size_t b = 0; b < levels; ++b)
                met[a * levels + b] = given[a] * (given[b] - (a == b));
        }
    } else {
        for (const Rating& a : unit) {
            for (const Rating& b : unit)
                met[a.level * levels + b.level] += a.annotator != b.annotator && a.group != b.group;
        }
    }
    const double pairs = std::accumulate(met.begin(), met.end(), 0.0);
    if (pairs == 0)
        return;
    add(pairableSlot(), pairableSlot(), 1);
    for (size_t level = 0; level < levels; ++level)
        add(agreeingSlot(), agreeingSlot(), met[level * levels + level] / pairs);
    for (size_t cell = 0; cell < met.size(); ++cell)
        add(cell, met.size() - 1 - cell, met[cell] * size / pairs);
}

bool ScaleAgreement::addQuery(Key query, std::span<const Unit> units, const QDateTime& time)
{
    SmallList<double, 32> sums(slotCount(), 0.0);
    for (const Unit& unit : units)
        addUnit(unit, {sums.data(), sums.size()});
    ClusteredCounts::Counts::sequence_type filled;
    for (size_t slot = 0; slot < sums.size(); ++slot) {
        if (sums[slot] != 0)
            filled.emplace_back(slot, sums[slot]);
    }
    ClusteredCounts::Counts counts;
    counts.adopt_sequence(boost::container::ordered_unique_range, std::move(filled));
    const bool isPairable = counts.contains(pairableSlot());
    m_counts.addQuery(query, counts, isPairable,
                      time.isValid() ? std::optional(time.toMSecsSinceEpoch()) : std::nullopt);
    return isPairable;
}

void ScaleAgreement::merge(ScaleAgreement& later, const Merging& how)
{
    m_scale = later.m_scale;
    m_compare = later.m_compare;
    m_counts.merge(later.m_counts, how);
}

std::vector<Period> ScaleAgreement::periods() const
{
    constexpr size_t fewestQueries = 10;
    constexpr size_t mostPeriods = 8;
    const size_t count = std::min(m_counts.timedQueries() / fewestQueries, mostPeriods);
    std::vector<Period> periods;
    for (ClusteredCounts::Stretch& stretch : m_counts.inStretches(count > 1 ? count : 0)) {
        ScaleAgreement part(m_scale, m_compare);
        part.m_counts = std::move(stretch.counts);
        periods.push_back({QDateTime::fromMSecsSinceEpoch(stretch.from, utc),
                           QDateTime::fromMSecsSinceEpoch(stretch.to, utc), part.alpha()});
    }
    return periods;
}

Estimate ScaleAgreement::estimate(const ClusteredCounts::Statistic& statistic, Interval bounds) const
{
    return m_counts.evidence().empty()
               ? Estimate::undefined(nothingSharedReason())
               : m_counts.estimate(slotCount(), statistic, bounds, noVariationReason());
}

double ScaleAgreement::ratedUnits(const Totals& totals) const
{
    return std::accumulate(&totals[shareSlot(0)], &totals[agreeingSlot()], 0.0);
}

double ScaleAgreement::chanceAgreement(const Totals& totals, Chance chance) const
{
    double squares = 0;
    for (size_t level = 0; level < m_scale.levels; ++level)
        squares += std::pow(totals[shareSlot(level)] / ratedUnits(totals), 2);
    return chance == Chance::Fleiss || m_scale.levels < 2
               ? squares
               : (1 - squares) / static_cast<double>(m_scale.levels - 1);
}

std::optional<double> ScaleAgreement::corrected(const Totals& totals, Chance chance) const
{
    const double expected = chanceAgreement(totals, chance);
    if (expected > 1 - 1e-12)
        return std::nullopt;
    return (totals[agreeingSlot()] / totals[pairableSlot()] - expected) / (1 - expected);
}

Estimate ScaleAgreement::alpha(AlphaMetric metric) const
{
    if (metric != AlphaMetric::Nominal && !m_scale.isOrdered)
        return Estimate::undefined(unorderedReason());
    return estimate([&](const Totals& totals) { return alphaOf(totals, m_scale.levels, metric); });
}

Estimate ScaleAgreement::fleissKappa() const
{
    return estimate([this](const Totals& totals) { return corrected(totals, Chance::Fleiss); });
}

Estimate ScaleAgreement::gwetAc1() const
{
    return estimate([this](const Totals& totals) { return corrected(totals, Chance::Gwet); });
}

Estimate ScaleAgreement::percent() const
{
    return estimate([this](const Totals& totals) { return totals[agreeingSlot()] / totals[pairableSlot()]; },
                    rateBounds);
}

std::optional<double> ScaleAgreement::gwetAc1StandardError() const
{
    const Totals totals = m_counts.totals(slotCount());
    const double rated = ratedUnits(totals);
    const std::optional<double> ac1 =
        m_counts.evidence().empty() || rated < 1.5 ? std::nullopt : corrected(totals, Chance::Gwet);
    if (!ac1)
        return std::nullopt;
    const double expected = chanceAgreement(totals, Chance::Gwet);
    Totals gradient(slotCount());
    gradient[agreeingSlot()] = 1 / (totals[pairableSlot()] * (1 - expected));
    gradient[pairableSlot()] = -expected * gradient[agreeingSlot()];
    for (size_t level = 0; level < m_scale.levels; ++level) {
        const double ownChance =
            (1 - totals[shareSlot(level)] / rated) / static_cast<double>(m_scale.levels - 1);
        gradient[shareSlot(level)] =
            (-*ac1 - 2 * (1 - *ac1) * (ownChance - expected) / (1 - expected)) / rated;
    }
    return std::sqrt(m_counts.squaredInfluence(gradient) * rated / (rated - 1));
}

double ScaleAgreement::pairableUnits() const
{
    return m_counts.totals(slotCount())[pairableSlot()] / (m_scale.mirrored ? 2 : 1);
}

double ScaleAgreement::pairableRatings() const
{
    const Totals totals = m_counts.totals(slotCount());
    return std::round(std::accumulate(totals.data(), &totals[shareSlot(0)], 0.0) /
                      (m_scale.mirrored ? 2 : 1));
}

} // namespace secondturn
