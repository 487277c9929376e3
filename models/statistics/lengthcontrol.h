#pragma once

#include "models/statistics/intervals.h"

namespace secondturn {

/** Strengths with the effect of length taken out: logit P(a beats b) = r(a) - r(b) + γ z. */
class LengthControl
{
public:
    struct Games {
        size_t a = 0; // players are numbered from 0
        size_t b = 0;
        qsizetype lengthOfA = 0;
        qsizetype lengthOfB = 0;
        double winsOfA = 0; // a tie is half
        double count = 1;
    };
    struct Fit {
        double gamma = 0;
        std::vector<double> strengths;         // the first player's is 0
        std::vector<double> squaredInfluences; // on each strength, by query
    };

    /** One query's games come together. */
    void add(Key query, const Games& games);
    /** Empty where the games can't tell length from strength, or one of the two decides them all. */
    std::optional<Fit> fit() const;

private:
    std::vector<std::pair<Key, Games>> m_games;
    size_t m_players = 0;
};

} // namespace secondturn
