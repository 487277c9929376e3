#pragma once

#include "storage/study/milestones.h"

#include <atomic>
#include <filesystem>

namespace secondturn {

/** Finds out whether the file that a connection has open is still the study, in its place. */
class FileWatch
{
public:
    FileWatch(const QString& path, Connection& db);

    // These use the connection, so call them in the writer's turn.

    /** Takes the file as it is now for the study. */
    void begin(bool usesLog);
    void inspect();
    /** After each commit of this connection. */
    void noteCommit();
    /** After each checkpoint of this program, which may leave the file's time and size as they were. */
    void noteCheckpoint() { m_timeAndSize = {}; }

    const QString& studyUuid() const { return m_studyUuid; }
    /** From now on nothing is written, not even on closing. */
    void markDamaged() { m_isDamaged = true; }
    bool isLost() const { return m_isGone || m_isOverwritten; }
    /** Whether the open connections no longer read a sound copy of the study. */
    bool isSpoilt() const { return m_isDamaged || m_isOverwritten; }

private:
    void abandonLog();
    bool fileWasTouched();
    bool wasOverwritten();
    bool holdsAnotherStudy(Connection& db) const;
    /** With a log: whether the file alone, read without it, has changed as no checkpoint would change it. */
    bool strayedFromLog();
    bool followsFromLog(Connection& alone);
    void noteOthersCommits();

    QString m_path;
    std::filesystem::path m_logPath;
    Connection& m_db;
    bool m_usesLog = false;
    std::optional<quint64> m_logFileNumber;
    QString m_studyUuid;
    QString m_committedUuid; // a pack takes that of its study as it is filled
    Milestones m_committed;
    Milestones m_inFile; // what checkpoints had brought into the file when it was last read
    std::optional<qint64> m_dataVersion;
    std::filesystem::path m_abandonedLog;
    std::pair<std::filesystem::file_time_type, std::uintmax_t> m_timeAndSize;
    std::atomic_bool m_isDamaged = false;
    std::atomic_bool m_isOverwritten = false;
    std::atomic_bool m_isGone = false;
};

} // namespace secondturn
