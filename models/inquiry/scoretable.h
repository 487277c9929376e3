#pragma once

#include "models/statistics/ratio.h"
#include "models/training/pairs.h"

namespace secondturn {

/** How often a score orders a pair as the labels do. The hits of each estimate are the queries where it never
 * orders one the other way. */
struct ScoreStanding {
    QString name;
    Estimate withFinal;
    Estimate withFirst;
    Estimate decisive; // the share of the finally ranked pairs that it doesn't tie
};

/** Sets every score of candidates beside the labels. */
class ScoreTableTally
{
public:
    explicit ScoreTableTally(const Protocol& protocol)
        : m_protocol(protocol)
    {
    }

    void add(const CountedLabels& labels);
    /** The best against the final rankings first. */
    std::vector<ScoreStanding> result() const;

private:
    struct Accord {
        Ratio wins;
        Ratio decided;
        QuerySet faultless;

        void add(const LabelledQuery& labelled, const QString& name, const std::vector<Pair>& pairs);
        Estimate estimate(const QString& whyEmpty) const;
    };

    Protocol m_protocol;
    std::map<QString, std::pair<Accord, Accord>>
        m_accords; // with the final rankings, and with first impressions
};

} // namespace secondturn
