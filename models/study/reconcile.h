#pragma once

#include "models/common/error.h"
#include "models/study/labels.h"

#include <functional>

namespace secondturn {

/** What an import does with a text that the study has in other words. */
enum class OnRewording { Stop, Update, Add };

/** How a dataset's records of one query are joined where they disagree. By default that is an error. */
struct JoinRules {
    bool ambiguousWins = false;
    bool firstWordingStands = false;
};

/** A record that rewords what the study has. The user must say whether it corrects that, or adds to it. */
class Reworded : public RecordError
{
public:
    using RecordError::RecordError;
};

/** What a record needs to know of the rest of its import. */
struct ImportContext {
    JoinRules rules;
    OnRewording onRewording = OnRewording::Stop;
    bool isEarlierQuery = false; // it was in the study before this import
    /** Whether an earlier record has given this part. Only the first may correct it. */
    std::function<bool(Key part)> isSettled = [](Key) { return false; };
    /** Whether any record gives the query this text, as textsIn() spells it. */
    std::function<bool(const QString& text)> isInFiles = [](const QString&) { return false; };
};

struct Reconciled {
    Query query;                 // the stored one, as the record corrects and completes it
    std::vector<Key> givenParts; // those of its parts that the record has
    /** The candidates and intents whose recorded follow-up the record corrects. */
    std::vector<std::pair<Key, std::optional<Key>>> correctedFollowUps;
    QStringList unevenMeta; // keys that the query has with another value
};

/**
 * Finds the stored intents and candidates that a record means, and gives it their ids. What is left for
 * join() only adds. Throws Reworded, or RecordError for another contradiction.
 */
Reconciled reconcile(const LabelledQuery& stored, Query& incoming, const ImportContext& context);

/**
 * Gives each incoming candidate that has no id of its own the id of the stored one with the same text: that
 * of its system or, if it names none, the only one. So a table of votes finds its candidates in either order.
 */
void recogniseCandidates(const LabelledQuery& stored, Query& incoming);

/** The texts of a record's intents, candidates and follow-ups. */
QStringList textsIn(const Query& query);

} // namespace secondturn
