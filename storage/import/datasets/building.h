#pragma once

#include "storage/json/field.h"

namespace secondturn {

// What every reader does to the parts of a query: keys, ids derived from content, and guessed kinds.

/** Returns the new intent's key. */
Key addIntent(Query& query, Intent intent);
/** The result is valid until the next candidate is added. */
Candidate& addCandidate(Query& query, Candidate candidate, std::optional<Kind> kind);

/** Adds a judgment of the candidates that the ruling ranks or gives an outcome. */
void addJudgment(LabelledQuery& labelled, const Annotator& annotator, std::optional<Key> intent,
                 const Ruling& ruling);

/** Places from scores, of which the highest is best. */
Ranks ranksByScore(const std::map<Key, double>& scores);
/** A score of 1 is solved, 0 is failed, and anything between is partly. */
Outcome outcomeOfScore(double score);

/** An intent's weight; empty if none is given. */
std::optional<double> weightIn(const Field& field);

/** The strings in a list, set or dict as JSON or Python writes one; empty if `text` is none of those. */
std::optional<QStringList> quotedItems(const QString& text);

/** Gives a query with no id one from its text, context, history and tools, so that files without ids join. */
void completeIdentity(Query& query);

/** The UUID of a label that brings none, so that importing it twice adds it once. */
QUuid derivedUuid(const QStringList& content);

} // namespace secondturn
