#include "storage/tables/bulkwrite.h"

#include "storage/sqlite/connection.h"

namespace secondturn {

namespace {

bool isAnyoneLabelling(Connection& db)
{
    return db.integer(
               "SELECT EXISTS (SELECT 1 FROM drafts) OR EXISTS (SELECT 1 FROM leases) OR (SELECT batch = 0 FROM judgments ORDER BY id DESC LIMIT 1)") ==
           1;
}

} // namespace

qint64 bulkFactor(Connection& db)
{
    constexpr qint64 queriesPerStep = 10'000;
    constexpr qint64 least = 10;
    constexpr qint64 most = 60; // about a second, which is what someone who begins to label may have to wait
    return isAnyoneLabelling(db) ? 1 : std::clamp(db.lastRowOf("queries") / queriesPerStep, least, most);
}

qint64 bulkFactor(const Study& study)
{
    qint64 factor = 1;
    study.read([&](Connection& db) { factor = bulkFactor(db); });
    return factor;
}

void writeInBulk(Study& study, const Study::Work& work)
{
    constexpr qint64 kilobytes = 96 << 10;
    study.write([&](Connection& db) { db.withCacheOf(kilobytes, [&] { work(db); }); },
                Study::Durability::Crash);
}

} // namespace secondturn
