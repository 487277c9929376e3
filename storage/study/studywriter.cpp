#include "storage/study/studywriter.h"

#include "models/common/tr.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <QUuid>
#include <sys/stat.h>
#include <thread>

namespace secondturn {

namespace {

constexpr const char* selectStudyUuid = "SELECT value FROM settings WHERE name = 'study'";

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
    m_studyUuid = m_db.text(selectStudyUuid);
    noteLastLabel();
    inspectFile();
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

        // A label's commit is spared this, unless nothing else is ever written.
        m_checkpointedPages = db.logPages() < m_checkpointedPages ? 0 : m_checkpointedPages;
        if (db.logPages() - m_checkpointedPages > (syncs ? 4 : 1) * pagesPerCheckpoint)
            checkpoint();
        db.transaction("BEGIN IMMEDIATE", [&] { work(db); });
        if (!m_usesLog && syncs)
            noteLastLabel();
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
    changedBesideLog(); // to know the file as it is now
}

bool StudyWriter::fileWasTouched()
{
    std::error_code ignored;
    const std::filesystem::path file(m_path.toStdU16String());
    const std::pair now{last_write_time(file, ignored), file_size(file, ignored)};
    return std::exchange(m_timeAndSize, now) != now;
}

bool StudyWriter::changedBesideLog()
{
    const std::optional<size_t> checkpoints = std::exchange(m_checkpoints, m_db.checkpointStamp());
    // After a checkpoint it is read anyway, since one within a tick of the file's clock leaves its time
    // alone.
    if (!fileWasTouched() && checkpoints == m_checkpoints)
        return false;
    const std::optional<size_t> content = std::exchange(m_content, m_db.fileStamp());
    return content && content != m_content && checkpoints && checkpoints == m_db.checkpointStamp();
}

void StudyWriter::noteLastLabel()
{
    try {
        if (Rows row = m_db.select("SELECT batch, id, uuid FROM judgments ORDER BY id DESC LIMIT 1");
            row.next() && row.integer() == 0)
            m_lastLabel = {row.integer(), row.text()};
    } catch (const Error&) {
        return; // the label is saved, and an earlier one can stand witness
    }
}

bool StudyWriter::lacksOwnLabels()
{
    if (m_studyUuid.isEmpty() || !fileWasTouched())
        return false;
    return m_db.text(selectStudyUuid) != m_studyUuid ||
           m_db.text("SELECT uuid FROM judgments WHERE id = ?", {m_lastLabel.first}) != m_lastLabel.second;
}

void StudyWriter::inspectFile()
{
    if (!hasLostFile()) {
        m_isGone = m_db.hasMoved() || (m_usesLog && fileNumberOf(m_logPath) != m_logFileNumber);
        m_isOverwritten = !m_isGone && (m_usesLog ? changedBesideLog() : lacksOwnLabels());
        if (m_usesLog && hasLostFile())
            abandonLog();
    }
    // The log's labels go into the file, wherever that has gone. A reader may put this off until later.
    if (m_usesLog && m_isGone && !isSpoilt() && m_db.checkpoint()) {
        std::error_code ignored;
        remove(std::exchange(m_abandonedLog, {}), ignored);
    }
}

/** Left where it is, the log would be applied to whatever file has this name next, and ruin it. */
void StudyWriter::abandonLog()
{
    if (fileNumberOf(m_logPath) != m_logFileNumber)
        return;
    const std::u16string log = m_logPath.u16string();
    m_abandonedLog =
        log + u".abandoned-" + QUuid::createUuid().toString(QUuid::Id128).left(6).toStdU16String();
    std::error_code ignored;
    rename(m_logPath, m_abandonedLog, ignored);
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
