#pragma once

#include "models/study/query.h"

namespace secondturn {

class Connection;

// Whatever changes what an analysis would find stamps it, in the transaction that makes the change visible.

constexpr Key queriesPerStamp = 128;

void stampQueries(Connection& db, Key first, Key last);
/** Those that the batch has added to or corrected. */
void stampBatch(Connection& db, qint64 batch);
void stampStudy(Connection& db);
void stampAssignments(Connection& db);

struct Stamps {
    Key lastKey = 0;
    qint64 study = 0;
    qint64 assignments = 0;
    std::vector<qint64> blocks;

    static Stamps read(Connection& db);
    bool operator==(const Stamps&) const = default;
};

} // namespace secondturn
