#pragma once

#include "models/statistics/clusteredcounts.h"
#include "models/statistics/scale.h"

namespace secondturn {

enum class KappaWeights { None, Linear, Quadratic };

/** What one side said against what the other said, on the units that both rated. */
class ConfusionTable
{
public:
    /** Never mirrored: pairs stand in the file's order, as papers print it. */
    Estimate cohenKappa(KappaWeights weights = KappaWeights::None) const;
    Estimate alpha() const;
    Estimate percent() const;
    /** A count. */
    Estimate cell(size_t a, size_t b) const;

private:
    friend class Confusion;

    void add(std::string_view log, bool listsQueries);
    Estimate estimate(const ClusteredCounts::Statistic& statistic, Interval bounds) const;

    RatingScale m_scale;
    ClusteredCounts::Totals m_totals;
    std::vector<double> m_products; // of each two cells within a query, which is all that an interval needs
    QuerySet m_queries;
    std::vector<QuerySet> m_cellQueries;
};

/** Collects a table. There is one for each question and annotator or pair, so a short one is only a log of
 * its queries. */
class Confusion
{
public:
    struct Observation {
        size_t a = 0;
        size_t b = 0;
        double weight = 1;
    };

    Confusion() = default;
    explicit Confusion(RatingScale scale) { m_table.m_scale = scale; }

    void addQuery(Key query, std::span<const Observation> observations);
    void merge(Confusion& later, const Merging& how);
    ConfusionTable table() const;

    auto fields() { return std::tie(m_table.m_scale, m_log); } // of a block, which has folded nothing

private:
    ConfusionTable m_table; // of the queries before the log's
    std::string m_log;
    bool m_listsQueries = true;
};

} // namespace secondturn
