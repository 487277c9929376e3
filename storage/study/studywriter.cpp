#include "storage/study/studywriter.h"

#include "models/common/tr.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <array>
#include <thread>

namespace secondturn {

bool mayWriteWithFolder(const QString& path)
{
    const QFileInfo file(path);
#ifdef Q_OS_WIN
    return file.isWritable(); // there a folder's read-only mark means something else
#else
    return std::ranges::all_of(std::array{file, QFileInfo(file.canonicalPath())}, [](const QFileInfo& each) {
        return each.isWritable() &&
               (each.permissions() & (QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther));
    });
#endif
}

StudyWriter::StudyWriter(const QString& path)
    : m_path(path)
    , m_db(path, Connection::Mode::Write)
    , m_file(path, m_db)
{
    m_db.takeOverCheckpoints();
}

StudyWriter::~StudyWriter()
{
    try {
        m_file.inspect();
    } catch (const Error&) {
        m_file.markDamaged();
    }
    if (m_file.isSpoilt() || m_file.isLost())
        m_db.leaveFileOnClosing();
}

void StudyWriter::chooseJournal(bool wantsLog)
{
    try {
        m_db.runScript(wantsLog ? "PRAGMA journal_mode = WAL" : "PRAGMA journal_mode = DELETE");
    } catch (const Damaged&) {
        throw;
    } catch (const Error& error) {
        qWarning("%s", error.what()); // another program has it open, and its journal stands
    }
    // The read attaches the writer to the log, without which its closing would leave the log behind.
    m_db.runScript("PRAGMA user_version; PRAGMA journal_size_limit = 67108864; PRAGMA cache_size = -16384");
    m_usesLog = m_db.text("PRAGMA journal_mode") == "wal";
    m_file.begin(m_usesLog);
}

void StudyWriter::borrow(const std::function<void(Connection&)>& work)
{
    std::unique_lock lock(m_mutex);
    const quint64 ticket = m_nextTurn++;
    m_turnEnded.wait(lock, [&] { return m_turn == ticket; });
    lock.unlock();
    const auto passOn = qScopeGuard([&] {
        lock.lock();
        ++m_turn;
        m_turnEnded.notify_all();
    });
    try {
        work(m_db);
    } catch (const Damaged&) {
        m_file.markDamaged();
        throw;
    }
}

void StudyWriter::write(const std::function<void(Connection&)>& work, bool syncs)
{
    constexpr int pagesPerCheckpoint = 1000;
    borrow([&](Connection& db) {
        m_file.inspect();
        requireWritable();
        if (!syncs)
            pauseForOthers();
        if (const bool full = syncs || !m_usesLog; std::exchange(m_syncs, full) != full)
            db.runScript(full ? "PRAGMA synchronous = EXTRA" : "PRAGMA synchronous = NORMAL");

        // A label's commit is spared this, unless nothing else is ever written.
        m_checkpointedPages = db.logPages() < m_checkpointedPages ? 0 : m_checkpointedPages;
        if (db.logPages() - m_checkpointedPages > (syncs ? 4 : 1) * pagesPerCheckpoint)
            checkpoint();
        db.transaction("BEGIN IMMEDIATE", [&] { work(db); });
        m_file.noteCommit();
        m_lastCommit = std::chrono::steady_clock::now();
    });
}

/** SQLite's lock has no queue, so a run of transactions would starve an annotator in another program. */
void StudyWriter::pauseForOthers()
{
    using namespace std::chrono_literals;
    const auto now = std::chrono::steady_clock::now();
    if (now - m_lastCommit > 1ms) {
        m_busySince = now;
    } else if (now - m_busySince > 20ms) {
        std::this_thread::sleep_for(1ms);
        m_busySince = now;
    }
}

/** Under the write lock, since SQLite before 3.51.3 can corrupt a file if a checkpoint meets a commit. */
void StudyWriter::checkpoint()
{
    if (!m_checkpointer) {
        m_checkpointer = std::make_unique<Connection>(m_path, Connection::Mode::Write);
        m_checkpointer->leaveFileOnClosing();
        m_checkpointer->runScript("PRAGMA user_version");
    }
    m_db.transaction("BEGIN IMMEDIATE", [&] { m_checkpointer->checkpoint(); });
    m_checkpointedPages = m_db.logPages();
    m_file.noteCheckpoint();
}

void StudyWriter::requireWritable()
{
    if (!isWanted())
        borrow([this](Connection&) { m_file.inspect(); });
    if (m_file.isLost())
        throw Error(Tr::tr("%1 was deleted, moved or replaced while it was open.").arg(m_path));
    if (m_file.isSpoilt())
        throw Error(Tr::tr("%1 is damaged, so nothing more is written to it.").arg(m_path));
    if (!mayWriteWithFolder(m_path))
        throw Error(Tr::tr("%1 or its folder has become read-only.").arg(m_path));
}

} // namespace secondturn
