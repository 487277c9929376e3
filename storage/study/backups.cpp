#include "storage/study/backups.h"

#include "models/common/random.h"
#include "models/common/utc.h"
#include "storage/files/newfile.h"
#include "storage/json/json.h"
#include "storage/sqlite/connection.h"

#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <QDirIterator>
#include <QStandardPaths>
#include <QStorageInfo>
#include <QThread>
#include <set>

namespace secondturn {

namespace {

const QString backupTimeFormat = QStringLiteral("yyyyMMdd'T'HHmmss'Z'");

/** It changes with the labels, the data and the lead's decisions, and not with drafts or the index. */
QString contentStamp(const Study& study)
{
    QStringList parts;
    study.read([&](Connection& db) {
        for (const char* table : {"judgments", "first_looks", "batches", "intents", "candidates",
                                  "follow_ups", "corrections", "scores"})
            parts << QString::number(db.lastRowOf(table));
        for (const char* sql :
             {"SELECT * FROM settings", "SELECT * FROM tags", "SELECT * FROM criteria",
              "SELECT * FROM questions", "SELECT * FROM annotators", "SELECT * FROM known_answers",
              "SELECT * FROM overruled", "SELECT * FROM bookmarks", "SELECT * FROM history",
              "SELECT * FROM links", "SELECT * FROM crowds",
              "SELECT count(*), total(key) FROM queries WHERE undone OR withdrawn",
              "SELECT system, count(*), total(withdrawn) FROM candidates GROUP BY system"}) {
            for (Rows rows = db.select(sql); rows.next();) {
                for (int column = 0; column < rows.columnCount(); ++column)
                    parts << rows.text();
            }
        }
    });
    return contentId({}, parts).left(8);
}

} // namespace

void backUp(const Study& study, const QString& path, const JobControl& control)
{
    NewFile file(path);
    study.verify(control);
    study.copyTo(file.draftPath(), control);
    file.publish();
}

bool backUpGently(const Study& study, const JobControl& control)
{
    using namespace std::chrono_literals;
    // It rests for most of the time, but not where it holds a lock.
    QDeadlineTimer nextRest(study.folderNotice().isEmpty() ? QDeadlineTimer(200ms)
                                                           : QDeadlineTimer(QDeadlineTimer::Forever));
    const auto mustStop = [&] {
        if (nextRest.hasExpired()) {
            QThread::msleep(8);
            nextRest.setRemainingTime(2ms);
        }
        return control.isCancelled() || study.readersDelayAWrite();
    };
    study.verify({{}, mustStop});
    return BackupShelf().add(study, {{}, mustStop});
}

BackupShelf::BackupShelf(const QString& folder)
    : m_folder(folder.isEmpty()
                   ? QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/backups"
                   : folder)
{
}

QString BackupShelf::folderFor(const QString& studyPath) const
{
    const QFileInfo file(studyPath);
    return m_folder + '/' + file.completeBaseName().left(60) + '-' +
           contentId({}, {file.absoluteFilePath()}).left(8);
}

std::vector<Backup> BackupShelf::list(const QString& studyPath) const
{
    std::vector<Backup> backups;
    for (QDirIterator files(studyPath.isEmpty() ? m_folder : folderFor(studyPath), {'*' + studySuffix},
                            QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QFileInfo file(files.next());
        const QString stamp = file.fileName().section('-', 0, 0);
        const QDateTime time(QDate::fromString(stamp.left(8), "yyyyMMdd"),
                             QTime::fromString(stamp.mid(9, 6), "HHmmss"), utc);
        if (time.isValid())
            backups.push_back({file.filePath(), file.dir().dirName().section('-', 0, -2), time, file.size()});
    }
    std::ranges::sort(backups, std::greater(), &Backup::time);
    return backups;
}

std::vector<Backup> BackupShelf::listFor(const Study& study) const
{
    std::vector<Backup> backups = list(study.path());
    std::erase_if(backups, [&](const Backup& each) {
        return QFileInfo(each.path).fileName().section('-', 1, 1) != study.uuid().left(8);
    });
    return backups;
}

bool BackupShelf::add(const Study& study, const JobControl& control, const QDateTime& now) const
{
    const QString ending = '-' + study.uuid().left(8) + '-' + contentStamp(study) + studySuffix;
    if (const std::vector<Backup> earlier = listFor(study);
        !earlier.empty() && earlier.front().path.endsWith(ending))
        return false;
    const QDir folder(folderFor(study.path()));
    folder.mkpath(".");
    for (const QFileInfo& left : folder.entryInfoList({"*.part*"}, QDir::Files)) {
        if (left.lastModified().secsTo(QDateTime::currentDateTime()) > 600) // by a program that was killed
            QFile::remove(left.filePath());
    }
    // A backup must never be what fills the study's own disk.
    if (const QStorageInfo disk(folder);
        disk.isValid() && disk.bytesAvailable() < 3 * QFileInfo(study.path()).size())
        throw Error(Tr::tr("There is too little room for it in %1.").arg(m_folder));
    backUp(study, folder.filePath(now.toUTC().toString(backupTimeFormat) + ending), control);
    thinOut(study);
    return true;
}

void BackupShelf::thinOut(const Study& study) const
{
    constexpr int alwaysKept = 2;
    constexpr int latestKept = 4;
    constexpr size_t daysKept = 7;
    constexpr qint64 mostBytes = 2LL << 30;
    std::set<QDate> days;
    qint64 bytes = 0;
    int count = 0;
    for (const Backup& backup : listFor(study)) {
        const bool isLastOfItsDay = days.insert(backup.time.date()).second && days.size() <= daysKept;
        if (++count > alwaysKept &&
            ((count > latestKept && !isLastOfItsDay) || bytes + backup.bytes > mostBytes))
            QFile::remove(backup.path);
        else
            bytes += backup.bytes;
    }
}

} // namespace secondturn
