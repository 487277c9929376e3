#include "models/statistics/setagreement.h"

#include "models/statistics/coincidences.h"

namespace secondturn {

double SetAgreement::distance(const QStringList& a, const QStringList& b) const
{
    if (a == b || m_metric == SetMetric::Nominal)
        return a == b ? 0 : 1;
    const qsizetype shared = std::ranges::count_if(a, [&](const QString& tag) { return b.contains(tag); });
    const double jaccard = static_cast<double>(shared) / static_cast<double>(a.size() + b.size() - shared);
    const double monotonicity = shared == std::min(a.size(), b.size()) ? 2.0 / 3 : 1.0 / 3;
    return 1 - jaccard * (m_metric == SetMetric::Masi ? monotonicity : 1);
}

bool SetAgreement::addUnits(Key query, std::vector<std::vector<QStringList>> units)
{
    std::erase_if(units, [](const std::vector<QStringList>& ratings) { return ratings.size() < 2; });
    if (units.empty())
        return false;
    ClusteredCounts::Counts counts;
    for (std::vector<QStringList>& ratings : units) {
        const auto size = static_cast<double>(ratings.size());
        SmallMap<size_t, std::pair<const QStringList*, double>> given; // by slot, with how often
        for (QStringList& tags : ratings) {
            tags.sort();
            const size_t slot = m_slotOfSet.try_emplace(tags, m_slotOfSet.size() + 1).first->second;
            ++counts[slot];
            ++given.try_emplace(slot, &tags, 0).first->second.second;
        }
        double equal = -size; // each is also compared with itself
        for (const auto& [slot, a] : given) {
            equal += a.second * a.second;
            for (const auto& [other, b] : given)
                counts[0] +=
                    slot == other ? 0 : a.second * b.second * distance(*a.first, *b.first) / (size - 1);
        }
        m_equal.add(query, equal / (size * (size - 1)));
    }
    m_counts.addQuery(query, counts);
    return true;
}

void SetAgreement::merge(SetAgreement& later, const Merging& how)
{
    m_metric = later.m_metric;
    std::vector<size_t> renamed(later.m_slotOfSet.size() + 1);
    for (const auto& [set, slot] : later.m_slotOfSet)
        renamed[slot] = m_slotOfSet.try_emplace(set, m_slotOfSet.size() + 1).first->second;
    m_counts.merge(later.m_counts, how, renamed);
    m_equal.merge(later.m_equal, how);
}

Estimate SetAgreement::alpha() const
{
    if (m_slotOfSet.size() < 2)
        return Estimate::undefined(m_slotOfSet.empty() ? nothingSharedReason() : noVariationReason());
    const ClusteredCounts::Totals totals = m_counts.totals(m_slotOfSet.size() + 1);
    std::vector<double> distanceToAll(totals.size());
    double ratings = 0;
    double expected = 0;
    for (const auto& [a, slotA] : m_slotOfSet) {
        for (const auto& [b, slotB] : m_slotOfSet)
            distanceToAll[slotA] += totals[slotB] * distance(a, b);
        ratings += totals[slotA];
        expected += totals[slotA] * distanceToAll[slotA];
    }
    // There can be thousands of sets, too many to differentiate numerically.
    ClusteredCounts::Totals gradient{-(ratings - 1) / expected};
    for (size_t slot = 1; slot < totals.size(); ++slot)
        gradient.push_back(totals[0] / expected * (2 * (ratings - 1) * distanceToAll[slot] / expected - 1));
    return m_counts.estimate(1 - (ratings - 1) * totals[0] / expected, gradient, coefficientBounds);
}

Estimate SetAgreement::percent() const
{
    return m_equal.mean(nothingSharedReason(), rateBounds);
}

} // namespace secondturn
