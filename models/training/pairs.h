#pragma once

#include "models/training/selection.h"

namespace secondturn {

struct Pair {
    Fate fate = Fate::Undecided;
    const Candidate* chosen = nullptr;
    const Candidate* rejected = nullptr;
    double margin = 0;
    std::set<AnswerSource> sources;     // of the final answers behind the votes
    const Judgment* judgment = nullptr; // for a pair from one judgment
    int votes = 0;
    int votesWithKnownOrder = 0;
    int chosenShownFirst = 0; // in so many of those
};

/** Every pair of the query's candidates that a counted label compares, in the file's order. */
std::vector<Pair> pairsOf(const CountedLabels& labels, const Protocol& protocol, const Selection& selection);
/** Those that an export with this rule and no other option would write, without rewrites. */
std::vector<Pair> decidedPairs(const CountedLabels& labels, const Protocol& protocol, PairRule rule);

/**
 * Better over worse, better over the original, and the original over worse, where the check agrees. People's
 * ratings of the attribute decide, or else the judge's order.
 */
std::vector<Pair> contrastPairsOf(const CountedLabels& labels, const StudyQuestions& questions,
                                  const Selection& selection);

} // namespace secondturn
