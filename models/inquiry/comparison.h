#pragma once

#include "models/inquiry/slices.h"
#include "models/statistics/lengthcontrol.h"
#include "models/statistics/ratio.h"

namespace secondturn {

/** A query on which B did worse or better than A. */
struct Change {
    /** What tells the two apart: the first of these that the query has. */
    enum class Basis { Ranking, Outcome, Answer, Decision };

    Key query = 0;
    QString dataset;
    QString id;
    QString text; // its start
    Basis basis = Basis::Ranking;
    double amount = 0; // from -1 to 1, and above 0 for B
};
std::span<const Term> termsOf(Change::Basis);

/** Two systems on the queries where both have a candidate. Differences and wins are B's. */
struct SystemComparison {
    struct Row {
        Metric metric;
        Estimate a;
        Estimate b;
        Estimate difference;
    };

    QString a;
    QString b;
    Effort effort;
    qint64 onlyA = 0; // queries, which are left out
    qint64 onlyB = 0;
    Estimate winRate;
    Estimate winRateLengthControlled;
    std::vector<Row> rows;
    std::vector<Change> regressions; // the worst first
    std::vector<Change> improvements;
    std::vector<Slice> slices;

    /** Throws Error for an id that no row has. */
    const Row& rowFor(const QString& metricId) const;
    /** Why B fails as a successor of A; empty if it doesn't. Throws Error for a measure with no better side.
     */
    QString objection(const QString& metricId, const StudySetup& setup) const;
    /** The same for a B that lacks over 5% of A's queries, as after a run that crashed. */
    QString objectionToGaps() const;
};

class ComparisonTally
{
public:
    ComparisonTally(StudySetup setup, QString a, QString b);

    void add(const CountedLabels& labels);
    SystemComparison result(const JobControl& control = {}) const;

private:
    struct Sides {
        Ratio a;
        Ratio b;
        PairedDifference difference;
        Evidence evidence{{}, QuerySet()}; // its hits are where the two differ
        bool hasLoneValues = false;        // which are left out
    };

    Estimate controlledWinRate(const Estimate& plain) const;

    StudySetup m_setup;
    SystemComparison m_partial;
    std::map<Metric, Sides> m_metrics;
    LengthControl m_lengths;
    SliceFinder m_slices;
};

/** Empty where nothing tells the two apart. */
std::optional<Change> changeOn(const Query& query, const Observations& a, const Observations& b);

} // namespace secondturn
