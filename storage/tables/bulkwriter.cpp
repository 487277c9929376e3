#include "storage/tables/bulkwriter.h"

#include "storage/sqlite/connection.h"

#include <QElapsedTimer>

namespace secondturn {

namespace {

constexpr qint64 usualFactor = 10;

bool isAnyoneLabelling(Connection& db)
{
    return db.integer(
               "SELECT EXISTS (SELECT 1 FROM drafts) OR EXISTS (SELECT 1 FROM leases) OR (SELECT batch = 0 FROM judgments ORDER BY id DESC LIMIT 1)") ==
           1;
}

} // namespace

BulkWriter::BulkWriter(Study& study)
    : m_study(study)
{
    study.read([this](Connection& db) { m_factor = std::min(limitIn(db), usualFactor); });
}

qint64 BulkWriter::limitIn(Connection& db)
{
    constexpr qint64 queriesPerStep = 10'000;
    constexpr qint64 greatestFactor = 60;
    // Under a rollback journal a long commit would hold readers up too.
    m_mustStaySmall = m_mustStaySmall || isAnyoneLabelling(db) || db.text("PRAGMA journal_mode") != "wal";
    return m_mustStaySmall
               ? 1
               : std::clamp(db.lastRowOf("queries") / queriesPerStep, usualFactor, greatestFactor);
}

void BulkWriter::write(const Study::Work& work)
{
    constexpr qint64 cacheKilobytes = 160 << 10; // for the shuffled indexes of a million queries
    constexpr qint64 longestMilliseconds = 1500; // that someone who begins to label may have to wait
    QElapsedTimer timer;
    timer.start();
    qint64 limit = 1;
    m_study.write(
        [&](Connection& db) {
            limit = limitIn(db);
            m_factor = std::min(factor(), limit);
            db.withCacheOf(cacheKilobytes, [&] { work(db); });
        },
        Study::Durability::Crash);
    const qint64 fitting = factor() * longestMilliseconds / std::max<qint64>(timer.elapsed(), 1);
    m_factor = std::clamp<qint64>(std::min(fitting, 2 * factor()), 1, limit);
}

} // namespace secondturn
