#pragma once

#include "models/study/countedlabels.h"

namespace secondturn {

enum class PairRule { Double, First };
std::span<const Term> termsOf(PairRule);

/** What became of two candidates that were ranked together. */
enum class PairFate { Preferred, Tie, LowCoverage, AllBad, OtherSource, NoText, SameText };
std::span<const Term> termsOf(PairFate);

struct PairOptions {
    PairRule rule = PairRule::Double;
    double sameOutcomeWeight = 0.25;
    double minCoverage = 0.5; // the played intents must hold more than this share of the planned weight
    bool includeAllBad = false;
    std::set<AnswerSource> sources; // empty for any
};

struct Pair {
    PairFate fate = PairFate::Tie;
    const Candidate* chosen = nullptr;
    const Candidate* rejected = nullptr;
    double margin = 0;
    std::set<AnswerSource> sources; // of the final answers behind the votes
};

/** Every pair of the query's candidates that a counted label compares, in the file's order. */
std::vector<Pair> pairsOf(const CountedLabels& labels, const Protocol& protocol, const PairOptions& options);

} // namespace secondturn
