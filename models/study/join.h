#pragma once

#include "models/study/labels.h"

namespace secondturn {

struct Gain {
    Key candidate = 0;
    Key intent = 0;
    double bits = 0;
};

/** How a dataset's records of one query are joined where they disagree. By default that is an error. */
struct JoinRules {
    bool ambiguousWins = false;
    bool firstWordingStands = false;
};

/** What an imported record adds to a query, in the stored query's keys. */
struct Additions {
    std::vector<Intent> intents;
    std::vector<Candidate> candidates; // without their follow-ups
    std::vector<std::pair<Key, FollowUp>> followUps;
    std::vector<std::pair<Key, Kind>> statedKinds; // in place of guessed ones
    std::vector<Gain> gains;
    std::vector<CandidateSet> rounds;
    std::vector<FirstLook> firstLooks;
    std::vector<Judgment> judgments;

    bool isEmpty() const;
};

/**
 * Works out what `incoming` adds to `stored`, which is empty for a new query. Intents and candidates are
 * matched by id, labels by UUID. Nothing stored ever changes: a contradiction throws RecordError.
 */
Additions join(const LabelledQuery& stored, LabelledQuery incoming);

/**
 * Gives each incoming candidate that has no id of its own the id of the stored one with the same text: that
 * of its system or, if it names none, the only one. So a table of votes finds its candidates in either order.
 */
void recogniseCandidates(const Query& stored, Query& incoming);
/** Makes `labelled` what it will be once the additions are stored. */
void append(LabelledQuery& labelled, const Additions& additions);

/** The gold label of a query that two records describe. If they disagree it throws RecordError, unless
 * `ambiguousWins`. */
Gold joinGold(const Gold& stored, const Gold& incoming, bool ambiguousWins);

/** Throws RecordError, showing both, unless two records with one id ask the same thing. */
void requireSameQuery(const Query& stored, const Query& incoming);

} // namespace secondturn
