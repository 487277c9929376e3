#include "storage/study/filewatch.h"

#include <QFileInfo>
#include <QUuid>

#include <sys/stat.h>

namespace secondturn {

namespace {

constexpr const char* selectStudyUuid = "SELECT value FROM settings WHERE name = 'study'";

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
    m_studyUuid = m_db.text(selectStudyUuid);
    noteLastLabel();
    inspect();
}

bool FileWatch::fileWasTouched()
{
    std::error_code ignored;
    const std::filesystem::path file(m_path.toStdU16String());
    const std::pair now{last_write_time(file, ignored), file_size(file, ignored)};
    return std::exchange(m_timeAndSize, now) != now;
}

bool FileWatch::changedBesideLog()
{
    const std::optional<size_t> checkpoints = std::exchange(m_checkpoints, m_db.checkpointStamp());
    // After a checkpoint it is read anyway, since one within a tick of the file's clock leaves its time
    // alone.
    if (!fileWasTouched() && checkpoints == m_checkpoints)
        return false;
    const std::optional<size_t> content = std::exchange(m_content, m_db.fileStamp());
    return content && content != m_content && checkpoints && checkpoints == m_db.checkpointStamp();
}

void FileWatch::noteLastLabel()
{
    try {
        if (Rows row = m_db.select("SELECT batch, id, uuid FROM judgments ORDER BY id DESC LIMIT 1");
            row.next() && row.integer() == 0)
            m_lastLabel = {row.integer(), row.text()};
    } catch (const Error&) {
        return; // the label is saved, and an earlier one can stand witness
    }
}

bool FileWatch::lacksOwnLabels()
{
    if (m_studyUuid.isEmpty() || !fileWasTouched())
        return false;
    return m_db.text(selectStudyUuid) != m_studyUuid ||
           m_db.text("SELECT uuid FROM judgments WHERE id = ?", {m_lastLabel.first}) != m_lastLabel.second;
}

void FileWatch::inspect()
{
    if (!isLost()) {
        m_isGone = m_db.hasMoved() || (m_usesLog && fileNumberOf(m_logPath) != m_logFileNumber);
        m_isOverwritten = !m_isGone && (m_usesLog ? changedBesideLog() : lacksOwnLabels());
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
