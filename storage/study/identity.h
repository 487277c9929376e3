#pragma once

#include "storage/study/study.h"

#include <QUuid>
#include <optional>

namespace secondturn {

struct PackIdentity {
    QUuid uuid;
    QString annotator;
    QString seal; // empty unless the file is as it was handed in
};

/** Which study a file is, or is a pack of. */
struct Identity {
    QUuid study;
    QString secret; // a pack has its own, never the lead's
    std::optional<PackIdentity> pack;
};

Identity readIdentity(Connection& db);
Identity readIdentity(const Study& study);
void writeIdentity(Connection& db, const Identity& identity);

/** Throws Error for a pack: what only the lead may do would never travel back from it. */
void refusePack(const Study& study);

/** Stores a digest of everything that a pack sends back, which shows damage that SQLite can't see. */
void seal(Connection& db);
bool hasIntactSeal(Connection& db);
/** For work that goes on in a file that was handed in. */
void breakSeal(Connection& db);

} // namespace secondturn
