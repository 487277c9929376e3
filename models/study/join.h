#pragma once

#include "models/study/labels.h"

namespace secondturn {

struct Gain {
    Key candidate = 0;
    Key intent = 0;
    double bits = 0;
};

/** What an imported record adds to a query, in the stored query's keys. */
struct Additions {
    std::vector<Intent> intents;
    std::vector<Candidate> candidates; // without their follow-ups
    std::vector<std::pair<Key, FollowUp>> followUps;
    std::vector<Gain> gains;
    std::vector<CandidateSet> rounds;
    std::vector<FirstLook> firstLooks;
    std::vector<Judgment> judgments;
    std::vector<KnownAnswer> knownAnswers;
    /** The candidates and intents whose follow-up above takes the place of what was recorded before. */
    std::vector<std::pair<Key, std::optional<Key>>> correctedFollowUps;
    Scores scores;
    qint64 repeatedSetAside = 0; // judgments that the study has, and has set aside

    bool isEmpty() const;
};

/**
 * Works out what `incoming` adds to `stored`, which is empty for a new query. Intents and candidates are
 * matched by id, labels by UUID. `reconciled` is the stored query as reconcile() left it. A label that
 * contradicts one with its UUID throws RecordError.
 */
Additions join(const LabelledQuery& stored, const Query& reconciled, LabelledQuery incoming);

/** Makes `labelled` what it will be once the additions are stored. */
void append(LabelledQuery& labelled, const Additions& additions);

} // namespace secondturn
