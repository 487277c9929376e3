#pragma once

#include "models/statistics/sample.h"

#include <map>
#include <optional>
#include <span>

namespace secondturn {

/** The alternative annotator test (Calderon, Reichart and Dror 2025): may a judge label in a person's place?
 */
class AltTest
{
public:
    enum class Match { Exact, Distance };
    struct Vote {
        size_t person = 0;
        double value = 0;
    };
    struct Result {
        double winningRate = 0; // the share of the people whom the judge can replace
        double advantage = 0;   // how often it is at least as close to the others as a person is
        size_t people = 0;

        bool passed() const { return winningRate >= 0.5; }
    };

    static constexpr int fewestItems = 30;

    /** Returns whether the item counts, which takes two people. */
    bool addItem(std::span<const Vote> votes, double judge, Match match);
    /** `epsilon` is the lead that people may have, since they cost more. Empty if nobody has enough items. */
    std::optional<Result> result(double epsilon) const;

private:
    struct Duel {
        Sample lead; // the person's
        Sample judgeHolds;
    };

    std::map<size_t, Duel> m_duels;
};

} // namespace secondturn
