#pragma once

#include "models/statistics/clusteredcounts.h"
#include "models/statistics/scale.h"

namespace secondturn {

enum class KappaWeights { None, Linear, Quadratic };

/** What one side said against what the other said, on the units that both rated. */
class Confusion
{
public:
    struct Observation {
        size_t a = 0;
        size_t b = 0;
        double weight = 1;
    };

    explicit Confusion(RatingScale scale)
        : m_scale(scale)
        , m_cells(scale.levels * scale.levels)
    {
    }

    void addQuery(Key query, std::span<const Observation> observations);

    /** Never mirrored: pairs stand in the file's order, as papers print it. */
    Estimate cohenKappa(KappaWeights weights = KappaWeights::None) const;
    Estimate alpha() const;
    Estimate percent() const;
    const Count& cell(size_t a, size_t b) const { return m_cells[a * m_scale.levels + b]; }

private:
    Estimate estimate(const ClusteredCounts::Statistic& statistic, Interval bounds) const;

    RatingScale m_scale;
    std::vector<Count> m_cells;
    ClusteredCounts m_counts;
};

} // namespace secondturn
