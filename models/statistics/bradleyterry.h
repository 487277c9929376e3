#pragma once

#include "models/statistics/clusteredcounts.h"

namespace secondturn {

/** Strengths by maximum likelihood: natural logarithms that sum to zero. A tie is half a win each. */
class BradleyTerry
{
public:
    struct Game {
        const QString* a = nullptr; // within a query, a name has few addresses, which spares comparing it
        const QString* b = nullptr;
        double scoreOfA = 0; // 1, 0.5 or 0
    };

    void addQuery(Key query, std::span<const Game> games);
    void merge(BradleyTerry& later, const Merging& how);
    auto fields() { return std::tie(m_players, m_played, m_slotOfWin, m_wins); }

    /** Of everyone who played. All are undefined unless "beat or tied" leads from each to every other. */
    std::map<QString, Estimate> strengths() const;

private:
    size_t playerOf(const QString& name, Key query);

    std::map<QString, size_t> m_players;
    std::vector<Count> m_played;
    std::map<std::pair<size_t, size_t>, size_t> m_slotOfWin; // by winner and loser
    ClusteredCounts m_wins;
};

} // namespace secondturn
