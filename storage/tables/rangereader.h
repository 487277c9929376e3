#pragma once

#include "models/study/labels.h"
#include "models/study/tombstones.h"

namespace secondturn {

class Connection;

struct QueryRange {
    Key first = 0;
    Key last = 0;
    qint64 lastBatch = 0;
    bool withFollowUps = true;
    bool withTurns = true;
    View view = View::Standing;
};

/** Reads consecutive queries with one statement for each table. `annotators` is a cache, by row. */
std::vector<LabelledQuery> readRange(Connection& db, const QueryRange& range,
                                     std::map<qint64, Annotator>& annotators);

} // namespace secondturn
