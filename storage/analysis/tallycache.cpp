#include "storage/analysis/tallycache.h"

#include "models/common/language.h"
#include "models/common/random.h"
#include "storage/sqlite/connection.h"

#include <QDir>
#include <QStandardPaths>

namespace secondturn {

namespace {

QDir cacheFolder()
{
    return {QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/secondturn"};
}

QFileInfoList cachesOf(const QUuid& study)
{
    return cacheFolder().entryInfoList({study.toString(QUuid::Id128) + "-*"}, QDir::Files, QDir::Time);
}

void removeOldCaches(const QUuid& study)
{
    constexpr qsizetype mostOfAStudy = 8;
    constexpr int daysKept = 30;
    for (const QFileInfo& file : cachesOf(study).mid(mostOfAStudy - 1))
        QFile::remove(file.filePath());
    for (const QFileInfo& file : cacheFolder().entryInfoList({"*.tallies"}, QDir::Files)) {
        if (file.lastModified().daysTo(QDateTime::currentDateTime()) > daysKept)
            QFile::remove(file.filePath());
    }
}

qint64 checksumOf(std::string_view bytes, size_t stamp)
{
    return static_cast<qint64>(std::hash<std::string_view>()(bytes) ^ stamp);
}

/** The window and the commands are built together, and share their caches. */
const QString& buildStamp()
{
    static const QString stamp = [] {
        const QFileInfo commands(QCoreApplication::applicationDirPath() + "/secondturn");
        const QFileInfo program =
            commands.isFile() ? commands : QFileInfo(QCoreApplication::applicationFilePath());
        return program.lastModified().toUTC().toString(Qt::ISODateWithMs) + QString::number(program.size());
    }();
    return stamp;
}

/** An upgrade may replace the program's file while it runs. */
void noteBuildStamp()
{
    buildStamp();
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(noteBuildStamp)

TallyCache::TallyCache(const QUuid& study, const QStringList& scope)
{
    // Another build may tally otherwise, and results hold words and numbers as they are shown.
    const QStringList circumstances{
        buildStamp(),     qVersion(),           idOf(currentLanguage()), labelOf(Language::System),
        QLocale().name(), numberLocale().name()};
    const QDir folder = cacheFolder();
    m_path = folder.filePath(study.toString(QUuid::Id128) + '-' +
                             QString::number(stableHash(circumstances + scope), 16) + ".tallies");
    if (!QFile::exists(m_path)) {
        folder.mkpath(".");
        QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        removeOldCaches(study);
    }
    try {
        m_db = std::make_unique<Connection>(m_path, Connection::Mode::Create);
    } catch (const Error&) {
        QFile::remove(m_path);
    }
    attempt([](Connection& db) {
        db.runScript(
            "PRAGMA page_size = 16384; PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF; "
            "CREATE TABLE IF NOT EXISTS entries (number INTEGER PRIMARY KEY, stamp INTEGER, checksum INTEGER, bytes BLOB)");
    });
}

TallyCache::~TallyCache()
{
    flush();
}

void TallyCache::attempt(const std::function<void(Connection&)>& work)
{
    try {
        if (m_db)
            work(*m_db);
    } catch (const Error&) {
        m_db.reset();
        QFile::remove(m_path);
    }
}

bool TallyCache::has(qint64 entry, size_t stamp)
{
    const std::lock_guard lock(m_mutex);
    bool found = false;
    attempt([&](Connection& db) {
        found =
            db.integer("SELECT 1 FROM entries WHERE number = ? AND stamp = ?", {entry, stamp}).has_value();
    });
    return found;
}

std::optional<std::string> TallyCache::find(qint64 entry, size_t stamp)
{
    std::optional<std::string> bytes;
    qint64 checksum = 0;
    {
        const std::lock_guard lock(m_mutex);
        for (const Entry& each : m_unsaved) {
            if (each.number == entry && each.stamp == stamp)
                return each.bytes;
        }
        attempt([&](Connection& db) {
            if (Rows row = db.select("SELECT checksum, bytes FROM entries WHERE number = ? AND stamp = ?",
                                     {entry, stamp});
                row.next()) {
                checksum = row.integer();
                bytes = row.bytes();
            }
        });
    }
    return bytes && checksumOf(*bytes, stamp) == checksum ? bytes : std::nullopt;
}

void TallyCache::store(qint64 entry, size_t stamp, std::string bytes)
{
    constexpr size_t entriesPerCommit = 16;
    const std::lock_guard lock(m_mutex);
    m_unsaved.push_back({entry, stamp, std::move(bytes)});
    if (m_unsaved.size() == entriesPerCommit)
        flush();
}

void TallyCache::flush()
{
    const std::vector<Entry> entries = std::exchange(m_unsaved, {});
    if (entries.empty())
        return;
    attempt([&](Connection& db) {
        db.transaction("BEGIN IMMEDIATE", [&] {
            for (const auto& [number, stamp, bytes] : entries)
                db.run("REPLACE INTO entries VALUES (?, ?, ?, CAST(? AS BLOB))",
                       {number, stamp, checksumOf(bytes, stamp),
                        QByteArray::fromRawData(bytes.data(), std::ssize(bytes))});
        });
    });
}

void TallyCache::remove(const QUuid& study)
{
    for (const QFileInfo& file : cachesOf(study))
        QFile::remove(file.filePath());
}

} // namespace secondturn
