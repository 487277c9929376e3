#pragma once

#include "storage/sqlite/connection.h"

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
    void noteCheckpoint() { changedBesideLog(); }
    /** With no log, the last label is the witness that the file is still this copy of the study. */
    void noteLastLabel();

    const QString& studyUuid() const { return m_studyUuid; }
    /** From now on nothing is written, not even on closing. */
    void markDamaged() { m_isDamaged = true; }
    bool isLost() const { return m_isGone || m_isOverwritten; }
    /** Whether the open connections no longer read a sound copy of the study. */
    bool isSpoilt() const { return m_isDamaged || m_isOverwritten; }

private:
    void abandonLog();
    bool fileWasTouched();
    /** Whether its content has changed since the last call, with no checkpoint to account for that. */
    bool changedBesideLog();
    /** With no log, SQLite would go on in whatever study lies there now. */
    bool lacksOwnLabels();

    QString m_path;
    std::filesystem::path m_logPath;
    Connection& m_db;
    bool m_usesLog = false;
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
};

} // namespace secondturn
