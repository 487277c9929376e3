#pragma once

#include "models/study/labels.h"

namespace secondturn {

// A ranking in the making holds only the places that the annotator chose.

/** Gives `candidate` the best free place, or takes its place away if it has one. */
void pickNext(Ranks& chosen, Key candidate);

/** Ties `candidate` with the worst placed of the others. */
void pickTied(Ranks& chosen, Key candidate);

/** The chosen places, and the one that is left over for the last candidate. Untouched stays empty. */
Ranks withImpliedPlace(Ranks chosen, const CandidateSet& candidates);

/** The same order, numbered 1, 2, 3 with no gaps. */
Ranks withoutGaps(const Ranks& ranks);

/** +1 if `x` is above `y`, -1 if below, 0 for a tie; empty unless both are ranked. */
inline std::optional<int> compareRanks(const Ranks& ranks, Key x, Key y)
{
    // An analysis asks this hundreds of times for each query. Keys are random, so a search would mispredict.
    int found = 0;
    int lead = 0;
    for (const auto& [candidate, place] : ranks) {
        found += (candidate == x) + (candidate == y);
        lead += ((candidate == y) - (candidate == x)) * place;
    }
    return found == 2 ? std::optional((lead > 0) - (lead < 0)) : std::nullopt;
}

/** "A" for the first card. */
QString cardLetter(size_t card);

} // namespace secondturn
