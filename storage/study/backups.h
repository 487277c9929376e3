#pragma once

#include "storage/study/study.h"

#include <QDateTime>

namespace secondturn {

/** Writes a whole copy as a new file. Throws Error if the study is damaged, or `path` exists. */
void backUp(const Study& study, const QString& path, const JobControl& control = {});

struct Backup {
    QString path;
    QString studyName;
    QDateTime time;
    qint64 bytes = 0;
};

/** Verifies the study and adds a backup to this user's shelf, so slowly that no annotator feels it. */
bool backUpGently(const Study& study, const JobControl& control);

/** The automatic backups, which lie apart from their studies so that they outlive a lost folder. */
class BackupShelf
{
public:
    /** By default, in this user's application data. */
    explicit BackupShelf(const QString& folder = {});

    /** Newest first: those of the study at `studyPath` or, with none, of all. */
    std::vector<Backup> list(const QString& studyPath = {}) const;
    /** Without those of another study that once had its path. */
    std::vector<Backup> listFor(const Study& study) const;
    /** Makes one unless the newest is up to date, and thins out the older ones. Returns whether it did. */
    bool add(const Study& study, const JobControl& control = {},
             const QDateTime& now = QDateTime::currentDateTimeUtc()) const;

private:
    QString folderFor(const QString& studyPath) const;
    void thinOut(const Study& study) const;

    QString m_folder;
};

} // namespace secondturn
