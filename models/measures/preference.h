#pragma once

#include "models/statistics/bradleyterry.h"
#include "models/statistics/ratio.h"
#include "models/study/authorship.h"
#include "models/study/countedlabels.h"
#include "models/training/winners.h"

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
    /** Systems that have met, directly or through others. Only those of one group can be compared. */
    std::vector<QStringList> groups;
    bool restsOnOtherText = false; // the pooled figures do, for lack of ranked responses by models
};

/** Takes each ranked pair of each counted label as one game. */
class PreferenceTally
{
public:
    void add(const CountedLabels& labels, const Protocol& protocol);
    Preference result() const;
    /** The queries whose winner changed. */
    Estimate flipped() const { return m_pooled.chosen().flipped.estimate(); }
    auto fields() { return std::tie(m_systems, m_met, m_earlierWins, m_pooled); }

private:
    /** By first impression, and after the role-play. */
    template <typename T>
    struct Stages {
        T first;
        T final;
    };
    struct Contest {
        Stages<std::map<QString, Ratio>> wins;
        BradleyTerry model;

        std::map<QString, Standing> standings() const;
    };
    /** What is added up over all systems. */
    struct Pooled {
        Contest kinds;
        Stages<Ratio> longerWins;
        Stages<Ratio> winnerAsks;
        Ratio changed;
        Ratio kendallTau;
        Count flipped;
        Count toAsking;
        Count fromAsking;
        Count otherwise;

        void addChange(const CountedLabels& labels, const std::optional<Winners>& winners);
    };

    /** Returns whether any two of those candidates were ranked. */
    bool addAmong(Among among, const CountedLabels& labels, const Protocol& protocol, Pooled& pooled,
                  Contest* systems);
    std::vector<QStringList> groups() const;

    Contest m_systems;
    std::set<std::pair<QString, QString>> m_met;
    Stages<Ratio> m_earlierWins;
    PreferringModels<Pooled> m_pooled;
};

/** Adds whether the card shown earlier won, for each pair that isn't tied. */
void addPositionWins(Ratio& wins, Key query, const Ranks& ranks, const std::vector<Key>& shown);
QString noKnownOrderReason();

} // namespace secondturn
