#pragma once

#include "models/study/setup.h"

namespace secondturn {

/** The labels of one query that statistics and exports use. It points into a LabelledQuery. */
struct CountedLabels {
    /** Notes in `labellers` whose labels it took and whose it left. */
    CountedLabels(const LabelledQuery& labelled, const Counted& counted, Labellers* labellers = nullptr);

    const LabelledQuery& whole;
    const Query& query;
    std::vector<const FirstLook*> firstLooks; // from before the intent was shown
    std::vector<const Judgment*> judgments;   // current and not skipped
    std::vector<const Judgment*> skips;
    bool flagged = false;
    /** A hidden check that a whole crowd has met. It would outweigh hundreds of tasks in agreement, and is an
     * easy one. */
    bool isCrowdCheck = false;

    bool hasJudged(const Task& task) const;
    bool hasOutcome(const Candidate& candidate, Outcome outcome) const;

    /** Empty where the chosen source says nothing. */
    std::optional<bool> isAmbiguous(AmbiguitySource source = AmbiguitySource::GoldElseAnnotators) const;
    /** The kind that most annotators left the candidate with; a tie keeps the file's. */
    Kind kindOf(const Candidate& candidate) const;

private:
    bool m_hasCorrectedKinds = false;
};

} // namespace secondturn
