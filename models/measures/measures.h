#pragma once

#include "models/statistics/estimatetext.h"
#include "models/study/countedlabels.h"

namespace secondturn {

/** What is measured of a system's candidates. Each is a sum over observations. */
enum class Measure {
    Asks,
    AsksWhenAmbiguous,
    AsksWhenClear,
    Precision,
    F1,
    Specific,
    Solved,
    SolvedAfterAsking,
    SolvedWithoutAsking,
    Replies,
    Redundant,
    MatchScore,
    AnswerF1,
    InformationGain
};
std::span<const Term> termsOf(Measure);
Scale scaleOf(Measure measure);
QString whyUndefined(Measure measure);

/** What one candidate adds to its system's measures. */
struct CandidateMeasures {
    struct Share {
        Measure measure;
        double sum = 0;
        double observations = 1;
    };

    CandidateMeasures(const CountedLabels& labels, const Protocol& protocol, const Candidate& candidate,
                      std::optional<bool> ambiguous);

    Kind kind;
    std::vector<Share> shares;
    std::map<QString, double> ratings; // its mean on each criterion
};

} // namespace secondturn
