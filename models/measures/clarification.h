#pragma once

#include "models/measures/measures.h"
#include "models/statistics/ratio.h"

namespace secondturn {

/** A system's decisions to ask, against whether the query is ambiguous. Positive means that it asked. */
enum class Detection { TruePositive, FalseNegative, FalsePositive, TrueNegative };
std::span<const Term> termsOf(Detection);

struct SystemClarification {
    std::map<Measure, Estimate> measures;
    std::map<Detection, Estimate> detection; // counts of candidates
    std::map<Kind, Estimate> kinds;
    std::map<QString, Estimate> ratings; // by criterion, of those that were rated
    qint64 guessedKinds = 0;
};
using Systems = std::map<QString, SystemClarification>;

/** Collects, query by query, how each system asks and what comes of it. */
class ClarificationTally
{
public:
    void add(Key query, const Candidate& candidate, const CandidateMeasures& measures,
             std::optional<bool> ambiguous);
    Systems result() const;
    auto fields() { return std::tie(m_systems); }

private:
    struct System {
        std::vector<Ratio> measures; // by the enum's value
        std::map<Detection, Count> detection;
        std::vector<Ratio> kinds;
        std::map<QString, Ratio> ratings;
        qint64 guessedKinds = 0;
    };

    std::map<QString, System> m_systems;
};

} // namespace secondturn
