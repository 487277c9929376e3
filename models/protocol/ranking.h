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
std::optional<int> compareRanks(const Ranks& ranks, Key x, Key y);

/** "A" for the first card. */
QString cardLetter(size_t card);

} // namespace secondturn
