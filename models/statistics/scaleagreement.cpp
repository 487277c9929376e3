#include "models/statistics/scaleagreement.h"

#include <cmath>
#include <numeric>

namespace secondturn {

void ScaleAgreement::addUnit(const Unit& unit, bool mirrored, std::span<double> counts) const
{
    const auto levelOf = [&](const Rating& rating) {
        return mirrored ? m_scale.mirror(rating.level) : rating.level;
    };
    const auto areCompared = [this](const Rating& a, const Rating& b) {
        return a.annotator != b.annotator && (m_compare == Compare::All || a.group != b.group);
    };
    const auto size = static_cast<double>(unit.size());
    double pairs = 0;
    double equal = 0;
    for (const Rating& a : unit) {
        counts[shareSlot(levelOf(a))] += 1 / size;
        for (const Rating& b : unit) {
            pairs += areCompared(a, b);
            equal += areCompared(a, b) && a.level == b.level;
        }
    }
    if (pairs == 0)
        return;
    counts[agreeingSlot()] += equal / pairs;
    counts[pairableSlot()] += 1;
    for (const Rating& a : unit) {
        for (const Rating& b : unit) {
            if (areCompared(a, b))
                counts[levelOf(a) * m_scale.levels + levelOf(b)] += size / pairs;
        }
    }
}

bool ScaleAgreement::addQuery(Key query, std::span<const Unit> units)
{
    SmallList<double, 32> sums(slotCount(), 0.0);
    for (const Unit& unit : units) {
        addUnit(unit, false, {sums.data(), sums.size()});
        if (m_scale.mirrored)
            addUnit(unit, true, {sums.data(), sums.size()});
    }
    ClusteredCounts::Counts::sequence_type filled;
    for (size_t slot = 0; slot < sums.size(); ++slot) {
        if (sums[slot] != 0)
            filled.emplace_back(slot, sums[slot]);
    }
    ClusteredCounts::Counts counts;
    counts.adopt_sequence(boost::container::ordered_unique_range, std::move(filled));
    const bool isPairable = counts.contains(pairableSlot());
    m_counts.addQuery(query, counts, isPairable);
    return isPairable;
}

ScaleAgreement ScaleAgreement::restrictedTo(const QueryKeys& queries) const
{
    ScaleAgreement part(m_scale, m_compare);
    part.m_counts = m_counts.restrictedTo(queries);
    return part;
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
