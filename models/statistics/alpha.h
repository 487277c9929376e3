#pragma once

#include "models/statistics/intervals.h"

#include <QStringList>

namespace secondturn {

/** The values that different annotators gave one unit. */
template <typename Value>
using Units = std::vector<std::vector<Value>>;

/** Krippendorff's alpha on an ordered scale from 0 to `levels` - 1. */
class OrdinalAlpha
{
public:
    explicit OrdinalAlpha(int levels)
        : m_levels(static_cast<size_t>(levels))
    {
    }

    void addQuery(const Units<int>& units);
    Estimate estimate(const JobControl& control = {}) const;

private:
    std::optional<double> alphaOf(const std::vector<double>& coincidences) const;

    size_t m_levels;
    ClusteredCounts m_coincidences;
};

/** Krippendorff's alpha on sets of tags, with the MASI distance. */
class MasiAlpha
{
public:
    void addQuery(std::vector<QStringList> ratings);
    Estimate estimate(const JobControl& control = {}) const;

private:
    std::map<QStringList, size_t> m_slotOfSet; // slot 0 holds the observed disagreement
    ClusteredCounts m_counts;
};

} // namespace secondturn
