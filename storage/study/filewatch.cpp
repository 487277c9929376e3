#include "storage/study/filewatch.h"

#include "storage/study/check.h"
#include "storage/study/schema.h"

#include <QFileInfo>
#include <QUuid>

#include <sys/stat.h>

namespace secondturn {

namespace {

QString studyUuidIn(Connection& db)
{
    return db.text("SELECT value FROM settings WHERE name = 'study'");
}

std::optional<quint64> fileNumberOf(const std::filesystem::path& path)
{
#ifdef Q_OS_WIN
    return QFileInfo(path).exists() ? std::optional<quint64>(0)
                                    : std::nullopt; // an open file can't be replaced there
#else
    struct stat status {
    };
    return ::stat(path.c_str(), &status) == 0 ? std::optional<quint64>(status.st_ino) : std::nullopt;
#endif
}

} // namespace

FileWatch::FileWatch(const QString& path, Connection& db)
    : m_path(path)
    , m_logPath((QFileInfo(path).canonicalFilePath() + "-wal").toStdU16String())
    , m_db(db)
{
}

void FileWatch::begin(bool usesLog)
{
    m_usesLog = usesLog;
    m_logFileNumber = fileNumberOf(m_logPath);
    m_committed.advanceTo(m_db);
    m_studyUuid = m_committedUuid = studyUuidIn(m_db);
    inspect();
}

bool FileWatch::fileWasTouched()
{
    std::error_code ignored;
    const std::filesystem::path file(m_path.toStdU16String());
    const std::pair now{last_write_time(file, ignored), file_size(file, ignored)};
    return std::exchange(m_timeAndSize, now) != now;
}

void FileWatch::noteCommit()
{
    try {
        m_db.transaction("BEGIN", [this] {
            m_committed.advanceTo(m_db);
            m_committedUuid = studyUuidIn(m_db);
        });
    } catch (const Error&) {
        m_dataVersion.reset(); // the commit stands, and the next inspection catches up with it
    }
}

void FileWatch::noteOthersCommits()
{
    if (const std::optional<qint64> version = m_db.integer("PRAGMA data_version"); version != m_dataVersion) {
        m_committed.advanceTo(m_db);
        m_dataVersion = version;
    }
}

bool FileWatch::holdsAnotherStudy(Connection& db) const
{
    const QString uuid = studyUuidIn(db);
    return uuid != m_studyUuid && uuid != m_committedUuid;
}

/** A checkpoint leaves the file with no less than it had, and with nothing that was never committed. */
bool FileWatch::followsFromLog(Connection& alone)
{
    if (holdsAnotherStudy(alone) || m_inFile.areMissingFrom(alone))
        return false;
    Milestones inFile = m_inFile;
    inFile.advanceTo(alone);
    noteOthersCommits();
    if (inFile.areBeyond(m_committed) || (inFile.label && !holdsLabel(m_db, *inFile.label)))
        return false;
    m_inFile = inFile;
    return true;
}

bool FileWatch::strayedFromLog()
{
    try {
        Connection alone(m_path, Connection::Mode::Untouched);
        if (alone.integer("PRAGMA application_id") != applicationId)
            return true;
        if (followsFromLog(alone))
            return false;
        // Half way through a checkpoint the file may say anything, so only a sound one is believed.
        Connection afresh(m_path, Connection::Mode::Untouched);
        return hasSoundPages(afresh, {}) && !followsFromLog(afresh);
    } catch (const Error& error) {
        // A checkpoint or a copy that is under way will touch the file again.
        return messageOf(error) == notAStudy(m_path);
    }
}

bool FileWatch::wasOverwritten()
{
    if (m_studyUuid.isEmpty())
        return false;
    // With no log, SQLite would go on in whatever study lies there now.
    if (!m_usesLog)
        return fileWasTouched() && (holdsAnotherStudy(m_db) || m_committed.areMissingFrom(m_db));
    if (fileWasTouched())
        return strayedFromLog();
    noteOthersCommits();
    return false;
}

void FileWatch::inspect()
{
    if (!isLost()) {
        m_isGone = m_db.hasMoved() || (m_usesLog && fileNumberOf(m_logPath) != m_logFileNumber);
        m_isOverwritten = !m_isGone && wasOverwritten();
        if (m_usesLog && isLost())
            abandonLog();
    }
    // The log's labels go into the file, wherever that has gone. A reader may put this off until later.
    if (m_usesLog && m_isGone && !isSpoilt() && m_db.checkpoint()) {
        std::error_code ignored;
        remove(std::exchange(m_abandonedLog, {}), ignored);
    }
}

/** Left where it is, the log would be applied to whatever file has this name next, and ruin it. */
void FileWatch::abandonLog()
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

} // namespace secondturn
