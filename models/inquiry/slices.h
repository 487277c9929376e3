#pragma once

#include "models/common/jobcontrol.h"
#include "models/inquiry/metrics.h"

#include <QHash>

namespace secondturn {

/** Queries on which two systems differ more than they do overall, or the other way round. */
struct Slice {
    QString filter;
    Metric metric;
    Estimate difference;
};

/** Tries each common tag, value of meta, dataset, ambiguity and band of length, and each two of those. */
class SliceFinder
{
public:
    static constexpr qint64 fewestQueries = 20;

    void add(const CountedLabels& labels, const StudySetup& setup, const Observations& a,
             const Observations& b);
    /** The largest differences first, with a false discovery rate of 5% over all that were tried. */
    std::vector<Slice> slices(const JobControl& control) const;

private:
    struct Row {
        Key query = 0;
        qsizetype length = 0;
        std::vector<int> terms;
        std::vector<std::tuple<size_t, Observed, Observed>> values; // with the place of the metric
    };
    struct Term {
        QString filter;
        std::vector<size_t> rows;
    };
    struct Trial;

    std::vector<Term> commonTerms() const;
    std::vector<Estimate> differencesOn(const std::vector<size_t>& rows) const;
    std::vector<Slice> distinctAmong(std::vector<Trial> found, const std::vector<Term>& terms) const;

    std::vector<Row> m_rows;
    QHash<QString, int> m_terms;
    std::vector<Metric> m_metrics;
};

} // namespace secondturn
