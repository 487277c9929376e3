#include "storage/tables/batch.h"

#include "storage/history/corrections.h"
#include "storage/json/columns.h"
#include "storage/json/json.h"
#include "storage/search/studyindex.h"
#include "storage/sqlite/connection.h"
#include "storage/study/identity.h"
#include "storage/tables/changes.h"

#include <QFileInfo>

namespace secondturn {

namespace {

QString batchLockPath(const Study& study)
{
    return QFileInfo(study.path()).canonicalFilePath() + "-import.lock";
}

bool tryLockBatches(QLockFile& lock)
{
    lock.setStaleLockTime(0); // a lock is stale when its process is gone, never by age
    // A program killed as it made the file never wrote its name there. The system's own lock refuses the
    // removal while the holder lives.
    return lock.tryLock(100) || (lock.removeStaleLockFile() && lock.tryLock());
}

bool hasUnfinishedBatch(const Study& study)
{
    bool found = false;
    study.read([&](Connection& db) {
        found = db.integer("SELECT id FROM batches WHERE finished IS NULL").has_value();
    });
    return found;
}

/** Deletes in slices from the end of each table, children first, so that labelling can go on meanwhile. */
void sweep(Study& study, const JobControl& control = {})
{
    if (!hasUnfinishedBatch(study))
        return;
    constexpr qint64 rowsPerSlice = 2000;
    study.write(
        [](Connection& db) { db.run("DELETE FROM set_aside WHERE batch > (SELECT id FROM last_batch)"); },
        Study::Durability::Crash);
    for (const char* table :
         {"stale", "corrections", "known_answers", "assignments", "judgments", "first_looks", "rounds",
          "follow_ups", "gains", "scores", "candidates", "intents", "queries", "annotators"}) {
        qint64 last = 0;
        study.read([&](Connection& db) { last = db.lastRowOf(table); });
        for (; last > 0; last -= rowsPerSlice) {
            control.throwIfCancelled();
            const QString sql =
                QString(
                    "DELETE FROM %1 WHERE rowid > %2 AND rowid <= %3 AND batch > (SELECT id FROM last_batch)")
                    .arg(table)
                    .arg(last - rowsPerSlice)
                    .arg(last);
            study.write([&](Connection& db) { db.runScript(sql); }, Study::Durability::Crash);
        }
    }
    for (bool shrinking = true; shrinking;) {
        control.throwIfCancelled();
        study.write(
            [&](Connection& db) {
                const std::optional<qint64> before = db.integer("PRAGMA freelist_count");
                db.runScript("PRAGMA incremental_vacuum(1000)");
                shrinking = db.integer("PRAGMA freelist_count") < before;
            },
            Study::Durability::Crash);
    }
    study.write([](Connection& db) { db.run("DELETE FROM batches WHERE finished IS NULL"); });
}

} // namespace

Batch::Batch(Study& study, QStringList sources)
    : m_study(study)
    , m_lock(batchLockPath(study))
    , m_sources(std::move(sources))
{
    if (!tryLockBatches(m_lock))
        throw Error(
            Tr::tr("Another import, assignment or merge into %1 is running. Try again when it has finished.")
                .arg(study.path()));
    begin();
}

Batch::Batch(Study& study, QStringList sources, const JobControl& control)
    : m_study(study)
    , m_lock(batchLockPath(study))
    , m_sources(std::move(sources))
{
    for (bool isFirstTry = true; !tryLockBatches(m_lock); isFirstTry = false) {
        if (m_lock.error() != QLockFile::LockFailedError)
            throw Error(Tr::tr("%1 can't be written to.").arg(batchLockPath(study)));
        if (isFirstTry && control.onWaiting)
            control.onWaiting();
        control.throwIfCancelled();
    }
    begin();
}

void Batch::begin()
{
    sweep(m_study);
    m_study.read([this](Connection& db) { m_id = *db.integer("SELECT id + 1 FROM last_batch"); });
}

Batch::~Batch()
{
    try {
        if (m_unfinished)
            sweep(m_study);
    } catch (const std::exception& error) {
        qWarning("%s", error.what()); // the rows stay invisible until the next sweep
    }
}

QueryWriter Batch::writer(Connection& db)
{
    if (!std::exchange(m_unfinished, true)) {
        db.run("INSERT INTO batches (id, files, finished) VALUES (?, ?, NULL)", {m_id, toColumn(m_sources)});
        breakSeal(db);
    }
    return {db, m_id};
}

void Batch::finish(const JobControl& control, const Study::Work& last)
{
    control.throwIfCancelled();
    if (!m_unfinished)
        return;
    m_study.write([&](Connection& db) {
        applyCorrections(db, m_id); // while its own labels are unseen, since those are on the new text
        db.run("UPDATE batches SET finished = ? WHERE id = ?",
               {toText(QDateTime::currentDateTimeUtc()), m_id});
        stampBatch(db, m_id);
        if (last)
            last(db);
    });
    m_unfinished = false;
    tryCatchingUp(m_bulk, control);
}

bool sweepDeadBatch(Study& study, const JobControl& control)
{
    QLockFile lock(batchLockPath(study));
    if (!hasUnfinishedBatch(study) || !tryLockBatches(lock))
        return false;
    sweep(study, control);
    return true;
}

} // namespace secondturn
