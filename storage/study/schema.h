#pragma once

#include "storage/sqlite/connection.h"

namespace secondturn {

constexpr qint64 applicationId = 0x326e6454; // "2ndT"

/** One SQL script for each version: the first makes version 1 from nothing. */
QStringList schemaScripts();

qint64 versionOf(Connection& db);

/** Throws Error if the file is no study, or too new. */
void requireKnownVersion(Connection& db, const QString& path);
/** Whether its tables, views and triggers are just those of its version. */
bool hasOwnSchema(Connection& db);

} // namespace secondturn
