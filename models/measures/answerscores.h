#pragma once

#include "models/study/countedlabels.h"

namespace secondturn {

/** A candidate against the gold answers, with no annotator's opinion. */
struct AnswerScores {
    std::optional<double> match; // only of one that asks
    double f1 = 0;
};

/** Empty without gold answers, or without final answers other than the gold ones themselves. */
std::optional<AnswerScores> answerScoresOf(const CountedLabels& labels, const Candidate& candidate,
                                           bool isAsking);

} // namespace secondturn
