#pragma once

#include "models/statistics/clusteredcounts.h"
#include "models/statistics/ratio.h"

#include <QStringList>

namespace secondturn {

enum class SetMetric { Masi, Jaccard, Nominal };

/** Agreement on sets, such as of tags. */
class SetAgreement
{
public:
    SetAgreement() = default;
    explicit SetAgreement(SetMetric metric)
        : m_metric(metric)
    {
    }

    void addQuery(Key query, std::vector<QStringList> ratings) { addUnits(query, {std::move(ratings)}); }
    /** Of a query with several things rated. Returns whether any had two ratings. */
    bool addUnits(Key query, std::vector<std::vector<QStringList>> units);
    void merge(SetAgreement& later, const Merging& how);
    auto fields() { return std::tie(m_metric, m_slotOfSet, m_counts, m_equal); }

    Estimate alpha() const;
    /** Of sets that are exactly equal. */
    Estimate percent() const;

private:
    double distance(const QStringList& a, const QStringList& b) const;

    SetMetric m_metric = SetMetric::Masi;
    std::map<QStringList, size_t> m_slotOfSet; // slot 0 holds the observed disagreement
    ClusteredCounts m_counts;
    Ratio m_equal;
};

} // namespace secondturn
