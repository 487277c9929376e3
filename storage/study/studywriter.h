#pragma once

#include "storage/sqlite/connection.h"

#include <atomic>
#include <condition_variable>
#include <filesystem>
#include <mutex>

namespace secondturn {

/** A study's one writing connection. It serves threads in turn, and writes only while the file is its own. */
class StudyWriter
{
public:
    explicit StudyWriter(const QString& path);
    ~StudyWriter();
    Q_DISABLE_COPY_MOVE(StudyWriter)

    /** Takes up the write-ahead log or, if not `wantsLog`, the rollback journal. */
    void chooseJournal(bool wantsLog);
    const QString& studyUuid() const { return m_studyUuid; }
    bool usesLog() const { return m_usesLog; }

    void write(const std::function<void(Connection&)>& work, bool syncs);
    /** Outside a transaction. The connection still reads a file that has been deleted. */
    void borrow(const std::function<void(Connection&)>& work);
    bool isWanted() const { return m_nextTurn != m_turn; }

    /** Throws Error if the file is gone, another, damaged or read-only. It never waits for a write. */
    void requireWritable();
    /** From now on nothing is written, not even on closing. */
    void markDamaged() { m_isDamaged = true; }
    bool hasLostFile() const { return m_isGone || m_isOverwritten; }
    /** Whether the open connections no longer read a sound copy of the study. */
    bool isSpoilt() const { return m_isDamaged || m_isOverwritten; }

private:
    void inspectFile();
    void abandonLog();
    void checkpoint();
    bool fileWasTouched();
    /** Whether its content has changed since the last call, with no checkpoint to account for that. */
    bool changedBesideLog();
    /** With no log, SQLite would go on in whatever study lies there now. */
    bool lacksOwnLabels();
    void noteLastLabel();
    void pauseForOthers();

    QString m_path;
    std::filesystem::path m_logPath;
    Connection m_db;
    std::unique_ptr<Connection> m_checkpointer;
    bool m_usesLog = false;
    std::optional<bool> m_syncs;
    int m_checkpointedPages = 0;

    std::optional<quint64> m_logFileNumber;
    QString m_studyUuid;
    std::pair<qint64, QString> m_lastLabel; // its row and UUID
    std::filesystem::path m_abandonedLog;
    std::optional<size_t> m_checkpoints;
    std::pair<std::filesystem::file_time_type, std::uintmax_t> m_timeAndSize;
    std::optional<size_t> m_content;
    std::atomic_bool m_isDamaged = false;
    std::atomic_bool m_isOverwritten = false;
    std::atomic_bool m_isGone = false;

    std::mutex m_mutex;
    std::condition_variable m_turnEnded;
    std::atomic<quint64> m_nextTurn = 0;
    std::atomic<quint64> m_turn = 0;
    std::chrono::steady_clock::time_point m_busySince;
    std::chrono::steady_clock::time_point m_lastCommit;
};

/** Asks the permission bits too, since to root every file is writable. */
bool mayWriteWithFolder(const QString& path);

} // namespace secondturn
