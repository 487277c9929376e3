#pragma once

#include "models/common/jobcontrol.h"
#include "models/measures/ratings.h"
#include "models/statistics/confusion.h"
#include "models/statistics/setagreement.h"

namespace secondturn {

struct PairCoefficients {
    Estimate alpha;
    Estimate cohenKappa;
    Estimate linearKappa;
    Estimate quadraticKappa;
    Estimate percent;
    std::vector<std::vector<Estimate>> confusion; // counts, with a row for each of a's values
};

struct AnnotatorPair {
    Roster::Member a; // whose name sorts first
    Roster::Member b;
    std::map<Question, PairCoefficients> questions; // that they share
    Estimate tagsAlpha;

    bool isCounted() const { return a.isCounted && b.isCounted; }
};

/** A crowd has too many pairs to hold, and each shares too little to tell anything. */
constexpr size_t mostPaired = 30;

/** Compares every two paired members of the roster who share a unit, if at least one of them counts. */
class AnnotatorPairTally
{
public:
    void add(const QueryRatings& ratings, const Roster& roster);
    std::vector<AnnotatorPair> result(const Roster& roster, const JobControl& control) const;
    auto fields() { return std::tie(m_pairs); }

private:
    using Numbers = std::pair<size_t, size_t>;
    struct Shared {
        std::map<Question, Confusion> scales;
        SetAgreement tags;
    };

    std::map<Numbers, Shared> m_pairs;
};

} // namespace secondturn
