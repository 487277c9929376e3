#pragma once

#include "models/statistics/clusteredcounts.h"
#include "models/statistics/coincidences.h"
#include "models/statistics/scale.h"

namespace secondturn {

/** Alpha on the queries whose last label was made in one period. */
struct Period {
    QDateTime from;
    QDateTime to;
    Estimate alpha;
};

/** Agreement among any number of annotators on one scale. docs/reference/measures.md defines the
 * coefficients. */
class ScaleAgreement
{
public:
    enum class Compare { All, AcrossGroups };

    ScaleAgreement() = default;
    explicit ScaleAgreement(RatingScale scale, Compare compare = Compare::All)
        : m_scale(scale)
        , m_compare(compare)
    {
    }

    /** Returns whether any two of the ratings could be compared. */
    bool addQuery(Key query, std::span<const Unit> units, const QDateTime& time = {});
    void merge(ScaleAgreement& later, const Merging& how);
    auto fields() { return std::tie(m_scale, m_compare, m_counts); }

    /** Periods of equally many queries, which serves an afternoon's pilot as well as a month's study. */
    std::vector<Period> periods() const;

    Estimate alpha(AlphaMetric metric) const;
    Estimate alpha() const { return alpha(m_scale.isOrdered ? AlphaMetric::Ordinal : AlphaMetric::Nominal); }
    Estimate fleissKappa() const;
    Estimate gwetAc1() const;
    Estimate percent() const;
    /** By Gwet's own formula, for comparing with other packages. It is right where a query is one unit. */
    std::optional<double> gwetAc1StandardError() const;
    /** A mirrored pair counts once. */
    double pairableUnits() const;
    double pairableRatings() const;

private:
    using Totals = ClusteredCounts::Totals;
    enum class Chance { Fleiss, Gwet };

    // The slots: the coincidences, each level's share of the rated units, then these.
    size_t shareSlot(size_t level) const { return m_scale.levels * m_scale.levels + level; }
    size_t agreeingSlot() const { return shareSlot(m_scale.levels); }
    size_t pairableSlot() const { return agreeingSlot() + 1; }
    size_t slotCount() const { return pairableSlot() + 1; }

    void addUnit(const Unit& unit, std::span<double> counts) const;
    double ratedUnits(const Totals& totals) const;
    double chanceAgreement(const Totals& totals, Chance chance) const;
    std::optional<double> corrected(const Totals& totals, Chance chance) const;
    Estimate estimate(const ClusteredCounts::Statistic& statistic, Interval bounds = coefficientBounds) const;

    RatingScale m_scale;
    Compare m_compare = Compare::All;
    ClusteredCounts m_counts;
};

} // namespace secondturn
