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
    std::vector<std::pair<Key, Kind>> statedKinds; // in place of guessed ones
    std::vector<Gain> gains;
    std::vector<CandidateSet> frozenSets;
    std::vector<FirstLook> firstLooks;
    std::vector<Judgment> judgments;

    bool isEmpty() const;
};

/**
 * Works out what `incoming` adds to `stored`, which is empty for a new query. Intents and candidates are
 * matched by id, labels by UUID. Nothing stored ever changes: a contradiction throws RecordError.
 */
Additions join(const LabelledQuery& stored, LabelledQuery incoming);

/** Gives `labelled` the intents, rounds and labels among the additions. */
void append(LabelledQuery& labelled, const Additions& additions);

/** The gold label of a query that two records describe. If they disagree it throws RecordError, unless
 * `ambiguousWins`. */
Gold joinGold(const Gold& stored, const Gold& incoming, bool ambiguousWins);

/** Throws RecordError, showing both, unless two records with one id ask the same thing. */
void requireSameQuery(const Query& stored, const Query& incoming);

} // namespace secondturn
