#include "storage/study/studywriter.h"

#include "models/common/tr.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <sys/stat.h>
#include <thread>

namespace secondturn {

namespace {

/** Windows gives 0 for all, but there an open file can't be replaced. */
std::optional<quint64> fileNumberOf(const std::filesystem::path& path)
{
    struct stat status {
    };
    return ::stat(path.string().c_str(), &status) == 0 ? std::optional<quint64>(status.st_ino) : std::nullopt;
}

} // namespace

bool mayWriteWithFolder(const QString& path)
{
    const QFileInfo file(path);
    return std::ranges::all_of(std::array{file, QFileInfo(file.canonicalPath())}, [](const QFileInfo& each) {
        return each.isWritable() &&
               (each.permissions() & (QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther));
    });
}

StudyWriter::StudyWriter(const QString& path)
    : m_path(path)
    , m_logPath((QFileInfo(path).canonicalFilePath() + "-wal").toStdU16String())
    , m_db(path, Connection::Mode::Write)
{
    m_db.takeOverCheckpoints();
}

StudyWriter::~StudyWriter()
{
    try {
        inspectFile();
    } catch (const Error&) {
        m_isDamaged = true;
    }
    if (isSpoilt() || m_isGone)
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
    m_db.runScript("PRAGMA user_version; PRAGMA journal_size_limit = 67108864");
    m_usesLog = m_db.text("PRAGMA journal_mode") == "wal";
    m_logFileNumber = fileNumberOf(m_logPath);
    noteStamps();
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
        markDamaged();
        throw;
    }
}

void StudyWriter::write(const std::function<void(Connection&)>& work, bool syncs)
{
    constexpr int pagesPerCheckpoint = 1000;
    borrow([&](Connection& db) {
        inspectFile();
        requireWritable();
        if (!syncs)
            pauseForOthers();
        if (const bool full = syncs || !m_usesLog; std::exchange(m_syncs, full) != full)
            db.runScript(full ? "PRAGMA synchronous = FULL" : "PRAGMA synchronous = NORMAL");
        const auto note = qScopeGuard([this] { noteStamps(); });
        // A label's commit is spared this, unless nothing else is ever written.
        m_checkpointedPages = db.logPages() < m_checkpointedPages ? 0 : m_checkpointedPages;
        if (db.logPages() - m_checkpointedPages > (syncs ? 4 : 1) * pagesPerCheckpoint)
            checkpoint();
        db.transaction("BEGIN IMMEDIATE", [&] { work(db); });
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
    // The log's new time tells other programs that it was SecondTurn that changed the file.
    const auto touchLog = [this] {
        std::error_code ignored;
        last_write_time(m_logPath, std::filesystem::file_time_type::clock::now(), ignored);
    };
    m_db.transaction("BEGIN IMMEDIATE", [&] {
        touchLog();
        m_checkpointer->checkpoint();
        touchLog();
    });
    m_checkpointedPages = m_db.logPages();
}

StudyWriter::Stamp StudyWriter::stampOf(const std::filesystem::path& path)
{
    std::error_code ignored;
    return {last_write_time(path, ignored), file_size(path, ignored)};
}

bool StudyWriter::noteStamps()
{
    const Stamp logBefore = std::exchange(m_logStamp, stampOf(m_logPath));
    if (const Stamp file = stampOf(m_path.toStdU16String()); std::exchange(m_fileStamp, file) == file)
        return false;
    const std::optional<size_t> before = std::exchange(m_content, m_db.fileStamp());
    return before && before != m_content && stampOf(m_logPath) == logBefore;
}

void StudyWriter::inspectFile()
{
    if (m_isGone || m_isOverwritten)
        return;
    m_isGone = m_db.hasMoved() || (m_usesLog && fileNumberOf(m_logPath) != m_logFileNumber);
    m_isOverwritten = m_usesLog && !m_isGone && noteStamps();
    if (m_usesLog && hasLostFile())
        abandonLog();
}

/** Left where it is, the log would be applied to whatever file has this name next, and ruin it. */
void StudyWriter::abandonLog()
{
    const bool isInFile = !isSpoilt() && m_db.checkpoint(); // wherever that has gone
    if (fileNumberOf(m_logPath) != m_logFileNumber)
        return;
    std::error_code ignored;
    if (isInFile)
        remove(m_logPath, ignored);
    else
        rename(m_logPath, std::filesystem::path(m_logPath) += ".abandoned", ignored);
    const std::u16string log = m_logPath.u16string();
    remove(std::filesystem::path(log.substr(0, log.size() - 3) + u"shm"), ignored);
}

void StudyWriter::requireWritable()
{
    if (!isWanted())
        borrow([this](Connection&) { inspectFile(); });
    if (m_isGone || m_isOverwritten)
        throw Error(Tr::tr("%1 was deleted, moved or replaced while it was open.").arg(m_path));
    if (m_isDamaged)
        throw Error(Tr::tr("%1 is damaged, so nothing more is written to it.").arg(m_path));
    if (!mayWriteWithFolder(m_path))
        throw Error(Tr::tr("%1 or its folder has become read-only.").arg(m_path));
}

} // namespace secondturn
