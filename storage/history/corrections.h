#pragma once

#include "models/study/wording.h"

namespace secondturn {

class Connection;

// A correction overwrites a value of a query, an intent or a candidate, and keeps what was there before.

/** Notes each value in which `after` differs from `before`. Nothing changes until the batch is applied. */
void noteCorrections(Connection& db, qint64 batch, const Query& before, const Query& after, bool keepsLabels);
/** Gives a stored query the values that an unfinished batch has noted. */
void overlayCorrections(Connection& db, qint64 batch, Query& query);
/** Writes the values that the batch noted, and sets aside the labels that were made on the old wording. */
void applyCorrections(Connection& db, qint64 batch);
/** Notes and writes a query's new meta at once, as a model job does. */
void correctMeta(Connection& db, qint64 batch, const Query& query, const OpaqueJson& meta);

/**
 * Puts the old values back. The labels that the batch set aside count again, and those on its wording are set
 * aside. Throws Error if a later batch has corrected the same value again.
 */
void revertCorrections(Connection& db, qint64 batch);

/** Oldest first. */
std::vector<Rewording> readRewordings(Connection& db, Key query);

} // namespace secondturn
