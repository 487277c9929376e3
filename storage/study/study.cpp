#include "storage/study/study.h"

#include "storage/files/newfile.h"
#include "storage/files/sharedfolder.h"
#include "storage/study/check.h"
#include "storage/study/identity.h"
#include "storage/study/migratedcopy.h"
#include "storage/study/migration.h"
#include "storage/study/schema.h"
#include "storage/study/studywriter.h"
#include "storage/tables/presets.h"
#include "storage/tables/setupstore.h"

#include <QFileInfo>
#include <QScopeGuard>

#include <future>

namespace secondturn {

namespace {

/** Before anything can touch a file that may not be ours. */
void probe(const QFileInfo& file)
{
    try {
        Connection db(file.filePath(), Connection::Mode::Untouched);
        requireKnownVersion(db, file.filePath());
    } catch (const Damaged&) {
        // In the middle of a checkpoint, the file is whole only together with its log.
        if (!QFile::exists(file.canonicalFilePath() + "-wal") &&
            !QFile::exists(file.canonicalFilePath() + "-journal"))
            throw;
    }
}

} // namespace

Study::Study(const QString& path)
    : m_path(QFileInfo(path).absoluteFilePath())
{
}

Study::~Study() = default;

std::shared_ptr<Study> Study::open(const QString& path, Access access, const JobControl& control)
{
    constexpr qint64 verifiedAtOnce = 8 << 20;
    const QFileInfo file(path);
    if (!file.exists())
        throw Error(Tr::tr("There is no study at %1.").arg(path));
    if (!file.isFile())
        throw Error(notAStudy(path));
    probe(file);

    std::shared_ptr<Study> study(new Study(path));
    if (!mayWriteWithFolder(path)) {
        if (access != Access::Read)
            throw Error(
                Tr::tr(
                    "%1 or its folder is read-only, so nothing could be saved. Copy it to a place where you can write. It was left as it is.")
                    .arg(path));
        study->m_untouched = !QFile::exists(file.canonicalFilePath() + "-wal");
        study->readCopyIfOld();
        return study;
    }
    study->m_writer = std::make_unique<StudyWriter>(study->m_path);
    bool isOld = false;
    study->m_writer->borrow([&](Connection& db) {
        requireKnownVersion(db, path); // the probe can't see the write-ahead log
        isOld = versionOf(db) < schemaScripts().size();
    });
    if (isOld && access == Access::Read) {
        study->readCopyIfOld();
        return study;
    }
    if (isOld || access == Access::Write || (access == Access::WriteAtOnce && file.size() <= verifiedAtOnce))
        study->verify(control);
    if (isOld) {
        study->m_writer->borrow([&](Connection& db) {
            backUpBeforeMigrating(db, path);
            migrate(db, schemaScripts());
        });
    }
    if (access != Access::Read) {
        study->m_idleReaders.clear(); // they would keep the journal from changing
        study->m_isShared = isSharedFolder(file.canonicalPath());
        study->m_writer->chooseJournal(!study->m_isShared);
    }
    return study;
}

void Study::readCopyIfOld()
{
    withReader([&](Connection& db) {
        if (versionOf(db) < schemaScripts().size())
            m_copy = std::make_unique<MigratedCopy>(db);
    });
    if (!m_copy)
        return;
    m_idleReaders.clear();
    m_writer.reset();
    m_untouched = true;
}

std::shared_ptr<Study> Study::create(const QString& path)
{
    NewFile file(path);
    {
        Connection db(file.draftPath(), Connection::Mode::Create);
        // Until it is published nobody needs a journal. Auto-vacuum lets a swept batch give its room back.
        db.runScript(
            "PRAGMA auto_vacuum = INCREMENTAL; PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF");
        migrate(db, schemaScripts());
        db.transaction("BEGIN IMMEDIATE", [&] {
            writeSetup(db, defaultSetup());
            writeIdentity(db, {QUuid::createUuid(), QUuid::createUuid().toString(QUuid::Id128)});
        });
    }
    file.publish();
    return open(path);
}

void Study::createFilled(const QString& path, const std::function<void(Study&)>& fill)
{
    std::shared_ptr<Study> study = create(path);
    try {
        fill(*study);
    } catch (...) {
        study.reset();
        for (const char* suffix : {"", "-wal", "-shm"})
            QFile::remove(path + suffix);
        throw;
    }
}

void Study::refuseAsOutput(const QString& output) const
{
    const QFileInfo target(output);
    const bool isThisStudy = target == QFileInfo(m_path) || target == QFileInfo(m_path + "-wal") ||
                             target == QFileInfo(m_path + "-shm");
    if (target.exists() && (isThisStudy || output.endsWith(studySuffix)))
        throw Error(Tr::tr("%1 is a study. Write to another file.").arg(output));
}

QString Study::uuid() const
{
    return m_writer ? m_writer->file().studyUuid() : QString();
}

QString Study::folderNotice() const
{
    return m_isShared
               ? Tr::tr(
                     "This study is in a network or synced folder, so it is saved in a slower, safer way. Open it on one computer at a time.")
               : QString();
}

void Study::requireWritable()
{
    if (!m_writer)
        throw Error(Tr::tr("%1 can't be written to.").arg(m_path));
    m_writer->requireWritable();
}

bool Study::isSpoilt() const
{
    return m_writer && m_writer->file().isSpoilt();
}

bool Study::readersDelayAWrite() const
{
    return m_writer && !m_writer->usesLog() && m_writer->isWanted();
}

void Study::verify(const JobControl& control) const
{
    if (m_isVerified)
        return;
    // The check jumps about in the file, which takes ten times as long if each page must come from the disk.
    std::atomic_bool isOver = false;
    const auto ahead =
        std::async(std::launch::async, [&] { withReader([&](Connection& db) { db.readAhead(isOver); }); });
    const auto stop = qScopeGuard([&] { isOver = true; });
    withReader([&](Connection& db) {
        if (!hasSoundPages(db, control))
            throw Damaged(Tr::tr("%1 is damaged, so nothing more is written to it.").arg(m_path));
    });
    m_isVerified = true;
}

void Study::write(const Work& work, Durability durability)
{
    if (!m_writer)
        requireWritable();
    m_writer->write(work, durability == Durability::PowerLoss);
}

void Study::read(const Work& work) const
{
    withReader([&](Connection& db) { db.transaction("BEGIN", [&] { work(db); }); });
}

void Study::copyTo(const QString& path, const JobControl& control) const
{
    const auto copy = [&](Connection& db) {
        const qint64 total = *db.integer("PRAGMA page_count") * *db.integer("PRAGMA page_size");
        qint64 trickled = 0;
        const auto watch = [&] {
            if (const qint64 size = QFileInfo(path).size(); size - trickled > 1 << 20) {
                trickleToDisk(path);
                trickled = size;
                if (control.onProgress)
                    control.onProgress(std::min(1.0, static_cast<double>(size) / static_cast<double>(total)));
            }
            return control.isCancelled && control.isCancelled();
        };
        db.cancellably({{}, watch}, [&] { db.run("VACUUM INTO ?", {QFileInfo(path).absoluteFilePath()}); });
    };
    // Only a connection that is open already can read a file that has gone.
    m_writer && m_writer->file().isLost() ? m_writer->borrow(copy) : withReader(copy);
}

void Study::withReader(const Work& work) const
{
    std::unique_lock lock(m_readersMutex);
    std::unique_ptr<Connection> reader;
    if (!m_idleReaders.empty()) {
        reader = std::move(m_idleReaders.back());
        m_idleReaders.pop_back();
    }
    lock.unlock();
    if (!reader && m_writer && m_writer->file().isLost())
        m_writer->requireWritable(); // which says why: a new connection would read some other file
    if (!reader)
        reader =
            std::make_unique<Connection>(m_copy ? m_copy->path() : m_path,
                                         m_untouched ? Connection::Mode::Untouched : Connection::Mode::Read);
    try {
        work(*reader);
    } catch (const Damaged&) {
        if (m_writer)
            m_writer->file().markDamaged();
        throw;
    }
    lock.lock();
    m_idleReaders.push_back(std::move(reader));
}

} // namespace secondturn
