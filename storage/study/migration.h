#pragma once

#include "storage/sqlite/connection.h"

namespace secondturn {

/**
 * Brings a study up to the last of `scripts`, in one transaction. A script may rebuild a table, or put a view
 * in its place. Throws Error, and changes nothing, if that would lose rows or leave them without a parent.
 */
void migrate(Connection& db, const QStringList& scripts);

/** Writes a copy of the study beside `path`, named after its version, which that version can still open. */
void backUpBeforeMigrating(Connection& db, const QString& path);

} // namespace secondturn
