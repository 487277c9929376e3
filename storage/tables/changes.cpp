#include "storage/tables/changes.h"

#include "storage/sqlite/connection.h"
#include "storage/tables/queryloader.h"

namespace secondturn {

namespace {

constexpr qint64 studyBlock = -1;
constexpr qint64 assignmentsBlock = -2;

void stampBlock(Connection& db, qint64 block)
{
    db.run("REPLACE INTO changes (block, stamp) VALUES (?, random())", {block});
}

} // namespace

void stampQueries(Connection& db, Key first, Key last)
{
    for (qint64 block = (first - 1) / queriesPerStamp; block <= (last - 1) / queriesPerStamp; ++block)
        stampBlock(db, block);
}

void stampBatch(Connection& db, qint64 batch)
{
    db.run(R"(
        WITH RECURSIVE touched (block, last) AS (
            SELECT (first - 1) / ?2, (last - 1) / ?2 FROM stale WHERE batch = ?1
            UNION SELECT (query - 1) / ?2, (query - 1) / ?2 FROM corrections WHERE batch = ?1
            UNION SELECT block + 1, last FROM touched WHERE block < last)
        REPLACE INTO changes (block, stamp) SELECT block, random() FROM touched)",
           {batch, queriesPerStamp});
}

void stampStudy(Connection& db)
{
    stampBlock(db, studyBlock);
}

void stampAssignments(Connection& db)
{
    stampBlock(db, assignmentsBlock);
}

Stamps Stamps::read(Connection& db)
{
    Stamps stamps;
    stamps.lastKey = QueryLoader(db).lastKey();
    stamps.blocks.resize((stamps.lastKey + queriesPerStamp - 1) / queriesPerStamp);
    for (Rows rows = db.select("SELECT block, stamp FROM changes WHERE block >= ? AND block < ?",
                               {assignmentsBlock, stamps.blocks.size()});
         rows.next();) {
        const qint64 block = rows.integer();
        (block == studyBlock         ? stamps.study
         : block == assignmentsBlock ? stamps.assignments
                                     : stamps.blocks[block]) = rows.integer();
    }
    return stamps;
}

} // namespace secondturn
