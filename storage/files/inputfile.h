#pragma once

#include <QString>

class QFile;

namespace secondturn {

/**
 * Opens a file that a user named. Closing any handle on a database cancels all of this process's locks on it,
 * so a study that is open here is refused, whatever path or link leads to it. Throws Error.
 */
void openForReading(QFile& file, const QString& path);
/** The start of such a file. */
QByteArray readStartOf(const QString& path, qint64 mostBytes);
/** All of a short one. Throws RecordError if it is larger than that, or isn't Unicode. */
QString readTextFile(const QString& path, qint64 mostMebibytes);

/** Keeps a database and its logs from being opened as plain files, for as long as it lives. */
class DatabaseInUse
{
public:
    explicit DatabaseInUse(const QString& path);
    ~DatabaseInUse();
    Q_DISABLE_COPY_MOVE(DatabaseInUse)

    static bool includes(const QString& path);

private:
    QString m_path;
};

} // namespace secondturn
