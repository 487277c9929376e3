#pragma once

#include "models/study/query.h"
#include "storage/study/study.h"

namespace secondturn {

class BulkWriter;

// The index is derived from the data and the set-up. Whatever changes those marks its queries as stale in
// the same transaction, and readers allow for stale queries, so the index may catch up at leisure.

/** Whose words the index may lack. The table `stale` holds these numbers. */
enum class NewText { None, Any, OfLabels };

void markStale(Connection& db, Key query, qint64 batch = 0, NewText text = NewText::Any);
/** After a withdrawal, a correction or an undo, which may also reopen their assignments. The keys are sorted.
 */
void markChanged(Connection& db, const std::vector<Key>& queries);
/** After a change of set-up. It indexes the first few queries at once. */
void markAllStale(Connection& db);
/** Brings all but the words of these queries up to date now. */
void indexState(Connection& db, Key first, Key last);
inline void indexState(Connection& db, Key query)
{
    indexState(db, query, query);
}

/** A list as the index keeps it, which holds that of each single name. */
QString indexedNames(const QStringList& names);

/** Indexes as much as takes a few milliseconds. Returns whether it did. */
bool indexSome(Study& study);
/** After a commit, which stands whether or not this gets to the end. */
void tryCatchingUp(Study& study, const JobControl& control);
/** The same, at the pace of the job that made the commit. */
void tryCatchingUp(BulkWriter& bulk, const JobControl& control);
/** Goes on until nothing is stale. What it has done stays if it is cancelled. */
void catchUpIndex(Study& study, const JobControl& control = {});

} // namespace secondturn
