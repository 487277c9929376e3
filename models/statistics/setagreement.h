#pragma once

#include "models/statistics/clusteredcounts.h"
#include "models/statistics/ratio.h"

#include <QStringList>

namespace secondturn {

enum class SetMetric { Masi, Jaccard, Nominal };

/** Agreement on sets of tags, one unit to a query. */
class SetAgreement
{
public:
    explicit SetAgreement(SetMetric metric = SetMetric::Masi)
        : m_metric(metric)
    {
    }

    void addQuery(Key query, std::vector<QStringList> ratings);
    Estimate alpha() const;
    /** Of sets that are exactly equal. */
    Estimate percent() const;

private:
    double distance(const QStringList& a, const QStringList& b) const;

    SetMetric m_metric;
    std::map<QStringList, size_t> m_slotOfSet; // slot 0 holds the observed disagreement
    ClusteredCounts m_counts;
    Ratio m_equal;
};

} // namespace secondturn
