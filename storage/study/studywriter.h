#pragma once

#include "storage/study/filewatch.h"

#include <atomic>
#include <condition_variable>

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
    FileWatch& file() { return m_file; }
    bool usesLog() const { return m_usesLog; }

    void write(const std::function<void(Connection&)>& work, bool syncs);
    /** Outside a transaction. The connection still reads a file that has been deleted. */
    void borrow(const std::function<void(Connection&)>& work);
    bool isWanted() const { return m_nextTurn != m_turn; }

    /** Throws Error if the file is gone, another, damaged or read-only. It never waits for a write. */
    void requireWritable();

private:
    void checkpoint();
    void pauseForOthers();

    QString m_path;
    Connection m_db;
    FileWatch m_file;
    std::unique_ptr<Connection> m_checkpointer;
    bool m_usesLog = false;
    std::optional<bool> m_syncs;
    int m_checkpointedPages = 0;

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
