#include "storage/files/newfile.h"

#include "models/common/error.h"
#include "models/common/tr.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QUuid>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

namespace secondturn {

namespace {

bool syncToDisk(const QString& path)
{
#ifdef Q_OS_WIN
    QFile file(path); // Windows has no way to sync a folder, and needs none
    return QFileInfo(path).isDir() || (file.open(QIODevice::ReadWrite) && _commit(file.handle()) == 0);
#else
    const int handle = ::open(QFile::encodeName(path).constData(), O_RDONLY | O_CLOEXEC);
    const bool synced = handle >= 0 && ::fsync(handle) == 0;
#ifdef Q_OS_MACOS
    ::fcntl(handle, F_FULLFSYNC); // which not every file system offers
#endif
    ::close(handle);
    return synced;
#endif
}

} // namespace

NewFile::NewFile(QString path)
    : m_path(std::move(path))
    , m_draftPath(m_path + '.' + QUuid::createUuid().toString(QUuid::Id128).left(6) + ".part")
{
    requireFreePath();
    if (const QFileInfo folder(QFileInfo(m_path).absolutePath()); !folder.isDir() || !folder.isWritable())
        throw Error(Tr::tr("%1 can't be made. Check the folder and its permissions.").arg(m_path));
}

NewFile::~NewFile()
{
    for (const char* suffix : {"", "-wal", "-shm", "-journal"})
        QFile::remove(m_draftPath + suffix);
}

void NewFile::requireFreePath() const
{
    if (QFileInfo::exists(m_path))
        throw Error(Tr::tr("%1 already exists. It was left as it is.").arg(m_path));
    // SQLite would take the log of a study that was deleted or moved for the new file's own.
    for (const char* suffix : {"-wal", "-journal"}) {
        if (QFileInfo(m_path + suffix).size() > 0)
            throw Error(
                Tr::tr(
                    "%1 belongs to an earlier study of this name, and may hold its labels. Choose another name.")
                    .arg(m_path + suffix));
    }
}

void NewFile::publish()
{
    requireFreePath();
    if (!syncToDisk(m_draftPath) || !QDir().rename(m_draftPath, m_path))
        throw Error(Tr::tr("%1 can't be made. Check the folder and its permissions.").arg(m_path));
    syncToDisk(QFileInfo(m_path).absolutePath()); // some file systems refuse, and the file is whole anyway
}

void trickleToDisk([[maybe_unused]] const QString& path)
{
#ifdef Q_OS_LINUX
    if (QFile file(path); file.open(QIODevice::ReadOnly))
        sync_file_range(file.handle(), 0, 0, SYNC_FILE_RANGE_WAIT_BEFORE | SYNC_FILE_RANGE_WRITE);
#endif
}

} // namespace secondturn
