#pragma once

#include "models/statistics/bradleyterry.h"
#include "models/statistics/ratio.h"
#include "models/study/countedlabels.h"

namespace secondturn {

/** A rate among first impressions, and among the rankings after the role-play. */
struct BeforeAndAfter {
    Estimate first;
    Estimate final;
};

/** How a system or a kind fares against the others. */
struct Standing {
    BeforeAndAfter winRate;
    Estimate strength;

    static Standing unranked();
};

struct WinnerChange {
    Estimate changed;
    BeforeAndAfter winnerAsks;
    Estimate toAsking; // counts of queries
    Estimate fromAsking;
    Estimate otherwise;
    std::optional<double> mcNemarP;
    Estimate kendallTau;
};

struct Preference {
    std::map<QString, Standing> systems;
    std::map<Kind, Standing> kinds;
    WinnerChange change;
    BeforeAndAfter positionBias;
    BeforeAndAfter lengthBias;
};

/** Takes each ranked pair of each counted label as one game. */
class PreferenceTally
{
public:
    /** Returns whether the query's winner changed. */
    bool add(const CountedLabels& labels, const Protocol& protocol);
    Preference result() const;

private:
    struct Stage {
        std::map<QString, Ratio> systemWins;
        std::map<QString, Ratio> kindWins;
        Ratio earlierWins;
        Ratio longerWins;
        Ratio winnerAsks;
    };

    bool addChange(const CountedLabels& labels, const Protocol& protocol);
    std::map<QString, Standing> standings(std::map<QString, Ratio> Stage::*wins,
                                          const BradleyTerry& model) const;
    BeforeAndAfter rates(Ratio Stage::*ratio, const QString& whyEmpty) const;

    Stage m_first;
    Stage m_final;
    BradleyTerry m_systems;
    BradleyTerry m_kinds;
    Ratio m_changed;
    Ratio m_kendallTau;
    Count m_toAsking;
    Count m_fromAsking;
    Count m_otherwise;
};

/** Adds whether the card shown earlier won, for each pair that isn't tied. */
void addPositionWins(Ratio& wins, Key query, const Ranks& ranks, const std::vector<Key>& shown);
QString noKnownOrderReason();

} // namespace secondturn
