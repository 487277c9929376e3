#include "storage/files/inputfile.h"

#include "models/common/error.h"
#include "models/common/tr.h"

#include <QFileInfo>
#include <QStringDecoder>

#include <filesystem>
#include <mutex>
#include <set>

namespace secondturn {

namespace {

struct DatabasePaths {
    std::mutex mutex;
    std::multiset<QString> paths;
};

DatabasePaths& databasePaths()
{
    static DatabasePaths all;
    return all;
}

[[noreturn]] void failToRead(const QFile& file)
{
    throw Error(Tr::tr("it can't be read (%1)").arg(file.errorString()));
}

} // namespace

void openForReading(QFile& file, const QString& path)
{
    if (DatabaseInUse::includes(path))
        throw Error(Tr::tr("it is the study itself, or another study that is open. Choose another file"));
    file.setFileName(path);
    if (!file.open(QIODevice::ReadOnly))
        failToRead(file);
}

QByteArray readStartOf(const QString& path, qint64 mostBytes)
{
    QFile file;
    openForReading(file, path);
    const QByteArray start = file.read(mostBytes);
    if (file.error() != QFile::NoError)
        failToRead(file);
    return start;
}

QString readTextFile(const QString& path, qint64 mostMebibytes)
{
    const qint64 largest = mostMebibytes << 20;
    const QByteArray bytes = readStartOf(path, largest + 1);
    if (bytes.size() > largest)
        throw RecordError({}, Tr::tr("it is larger than the limit of %1 MiB").arg(mostMebibytes));
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    QString text = decode(bytes);
    if (decode.hasError())
        throw RecordError({}, Tr::tr("it is not saved as UTF-8"));
    return text;
}

DatabaseInUse::DatabaseInUse(const QString& path)
    : m_path(QFileInfo::exists(path) ? QFileInfo(path).canonicalFilePath()
                                     : QFileInfo(path).absoluteFilePath())
{
    const std::scoped_lock lock(databasePaths().mutex);
    databasePaths().paths.insert(m_path);
}

DatabaseInUse::~DatabaseInUse()
{
    const std::scoped_lock lock(databasePaths().mutex);
    databasePaths().paths.erase(databasePaths().paths.find(m_path));
}

bool DatabaseInUse::includes(const QString& path)
{
    const std::scoped_lock lock(databasePaths().mutex);
    for (const QString& database : databasePaths().paths) {
        for (const char* suffix : {"", "-wal", "-shm", "-journal"}) {
            std::error_code missing;
            if (std::filesystem::equivalent(path.toStdU16String(), (database + suffix).toStdU16String(),
                                            missing))
                return true;
        }
    }
    return false;
}

} // namespace secondturn
