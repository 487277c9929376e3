#include "storage/study/study.h"

#include "models/common/tr.h"
#include "storage/files/newfile.h"
#include "storage/study/identity.h"
#include "storage/study/presets.h"
#include "storage/study/schema.h"
#include "storage/study/setupstore.h"

#include <QFileInfo>

namespace secondturn {

namespace {

bool mayWrite(const QFileInfo& file)
{
    // The permission bits are asked too, since to root every file is writable.
    return file.isWritable() &&
           (file.permissions() & (QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther));
}

} // namespace

Study::Study(const QString& path)
    : m_path(QFileInfo(path).absoluteFilePath())
{
}

Study::~Study() = default;

std::shared_ptr<Study> Study::open(const QString& path, Access access)
{
    const QFileInfo file(path);
    if (!file.exists())
        throw Error(Tr::tr("There is no study at %1.").arg(path));
    if (!file.isFile())
        throw Error(notAStudy(path));
    {
        Connection probe(path, Connection::Mode::Untouched);
        requireKnownVersion(probe, path);
    }

    std::shared_ptr<Study> study(new Study(path));
    if (!mayWrite(file) || !mayWrite(QFileInfo(file.canonicalPath()))) {
        if (access == Access::Write)
            throw Error(
                Tr::tr(
                    "%1 or its folder is read-only, so nothing could be saved. Copy it to a place where you can write. It was left as it is.")
                    .arg(path));
        study->m_untouched = !QFile::exists(file.canonicalFilePath() + "-wal");
        return study;
    }

    study->m_writer = std::make_unique<Connection>(path, Connection::Mode::Write);
    requireKnownVersion(*study->m_writer, path); // the probe can't see the write-ahead log
    migrate(*study->m_writer, path, schemaScripts());
    // The read attaches the writer to the log, without which its closing would leave the log behind.
    if (access == Access::Write)
        study->m_writer->runScript("PRAGMA journal_mode = WAL; PRAGMA user_version");
    return study;
}

std::shared_ptr<Study> Study::create(const QString& path)
{
    NewFile file(path);
    {
        Connection db(file.draftPath(), Connection::Mode::Create);
        // Until it is published nobody needs a journal. Auto-vacuum lets a swept batch give its room back.
        db.runScript(
            "PRAGMA auto_vacuum = INCREMENTAL; PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF");
        migrate(db, path, schemaScripts());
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

void Study::write(const Work& work, Durability durability)
{
    if (!m_writer)
        throw Error(Tr::tr("%1 can't be written to.").arg(m_path));
    const std::scoped_lock lock(m_writerMutex);
    m_writer->runScript(durability == Durability::PowerLoss ? "PRAGMA synchronous = FULL"
                                                            : "PRAGMA synchronous = NORMAL");
    m_writer->transaction("BEGIN IMMEDIATE", [&] { work(*m_writer); });
}

void Study::read(const Work& work) const
{
    withReader([&](Connection& db) { db.transaction("BEGIN", [&] { work(db); }); });
}

void Study::copyTo(const QString& path, const JobControl& control) const
{
    withReader([&](Connection& db) {
        db.cancellably(control, [&] { db.run("VACUUM INTO ?", {QFileInfo(path).absoluteFilePath()}); });
    });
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
    if (!reader)
        reader = std::make_unique<Connection>(m_path, m_untouched ? Connection::Mode::Untouched
                                                                  : Connection::Mode::Read);
    work(*reader);
    lock.lock();
    m_idleReaders.push_back(std::move(reader));
}

} // namespace secondturn
