#include "storage/sqlite/connection.h"

#include "models/common/tr.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QScopeGuard>
#include <QUrl>
#include <sqlite3.h>
#include <thread>

namespace secondturn {

namespace {

/** It asks often, since a long job in another program leaves only short gaps between its transactions. */
int waitForLock(void* /*unused*/, int attempts)
{
    thread_local QDeadlineTimer deadline;
    if (attempts == 0)
        deadline.setRemainingTime(std::chrono::seconds(5));
    std::this_thread::sleep_for(std::chrono::microseconds(400));
    return !deadline.hasExpired();
}

} // namespace

void Connection::Release::operator()(sqlite3* database) const
{
    sqlite3_close_v2(database);
}

void Connection::Release::operator()(sqlite3_stmt* statement) const
{
    sqlite3_finalize(statement);
}

Connection::Connection(const QString& path, Mode mode)
    : m_path(path)
{
    // Counting memory takes a global lock for every allocation. It can be switched off only before first use.
    [[maybe_unused]] static const int configured = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    QByteArray uri =
        path.isEmpty() ? ":memory:" : QUrl::fromLocalFile(QFileInfo(path).absoluteFilePath()).toEncoded();
    if (uri.startsWith("file://") &&
        !uri.startsWith("file:///")) // SQLite takes a Windows share for a path, not a host
        uri.insert(qstrlen("file:"), "//");
    if (mode == Mode::Untouched)
        uri += "?immutable=1";
    const int access = mode == Mode::Create  ? SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE
                       : mode == Mode::Write ? SQLITE_OPEN_READWRITE
                                             : SQLITE_OPEN_READONLY;
    sqlite3* opened = nullptr;
    const int code =
        sqlite3_open_v2(uri.constData(), &opened, access | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX, nullptr);
    m_database.reset(opened);
    require(code);
    sqlite3_busy_handler(opened, waitForLock, nullptr);
    // On macOS only a full sync reaches the disk.
    runScript("PRAGMA foreign_keys = ON; PRAGMA trusted_schema = OFF; PRAGMA fullfsync = ON");
    // Deleting a rollback journal is what commits, and only EXTRA syncs that. With a log it equals FULL.
    if (access & SQLITE_OPEN_READWRITE)
        runScript("PRAGMA synchronous = EXTRA");
}

void Connection::require(int code) const
{
    if (code != SQLITE_OK)
        failWith(code, sqlite3_errmsg(m_database.get()), m_path);
}

sqlite3_stmt* Connection::bound(const char* sql, std::initializer_list<SqlValue> values, bool copiesText)
{
    auto& kept = m_statements[sql];
    if (!kept) {
        sqlite3_stmt* prepared = nullptr;
        require(sqlite3_prepare_v3(m_database.get(), sql, -1, SQLITE_PREPARE_PERSISTENT, &prepared, nullptr));
        kept.reset(prepared);
    }
    sqlite3_stmt* statement = kept.get();
    int index = 0;
    for (const SqlValue& each : values) {
        ++index;
        if (const auto* integer = std::get_if<qint64>(&each.value))
            require(sqlite3_bind_int64(statement, index, *integer));
        else if (const auto* real = std::get_if<double>(&each.value))
            require(sqlite3_bind_double(statement, index, *real));
        else if (const auto* text = std::get_if<QByteArray>(&each.value))
            require(sqlite3_bind_text64(statement, index, text->constData(), text->size(),
                                        copiesText ? SQLITE_TRANSIENT : SQLITE_STATIC,
                                        SQLITE_UTF8)); // NOLINT(performance-no-int-to-ptr)
        else
            require(sqlite3_bind_null(statement, index));
    }
    return statement;
}

Rows Connection::select(const char* sql, std::initializer_list<SqlValue> values)
{
    return {bound(sql, values, true), m_path};
}

std::optional<qint64> Connection::integer(const char* sql, std::initializer_list<SqlValue> values)
{
    Rows rows(bound(sql, values, false), m_path);
    return rows.next() ? rows.maybe(&Rows::integer) : std::nullopt;
}

std::vector<qint64> Connection::integers(const char* sql, std::initializer_list<SqlValue> values)
{
    std::vector<qint64> column;
    for (Rows rows(bound(sql, values, false), m_path); rows.next();)
        column.push_back(rows.integer());
    return column;
}

QString Connection::text(const char* sql, std::initializer_list<SqlValue> values)
{
    Rows rows(bound(sql, values, false), m_path);
    return rows.next() ? rows.text() : QString();
}

QStringList Connection::texts(const char* sql, std::initializer_list<SqlValue> values)
{
    QStringList texts;
    for (Rows rows = select(sql, values); rows.next();)
        texts << rows.text();
    return texts;
}

qint64 Connection::run(const char* sql, std::initializer_list<SqlValue> values)
{
    Rows(bound(sql, values, false), m_path).next();
    return sqlite3_changes64(m_database.get());
}

qint64 Connection::insert(const char* sql, std::initializer_list<SqlValue> values)
{
    run(sql, values);
    return sqlite3_last_insert_rowid(m_database.get());
}

void Connection::runScript(const QString& sql)
{
    require(sqlite3_exec(m_database.get(), sql.toUtf8().constData(), nullptr, nullptr, nullptr));
}

qint64 Connection::rowsIn(const QString& table)
{
    qint64 rows = 0;
    const auto note = [](void* count, int, char** values, char**) {
        *static_cast<qint64*>(count) = QByteArrayView(*values).toLongLong();
        return SQLITE_OK;
    };
    const QString sql = "SELECT count(*) FROM \"" + QString(table).replace('"', "\"\"") + '"';
    require(sqlite3_exec(m_database.get(), sql.toUtf8().constData(), note, &rows, nullptr));
    return rows;
}

qint64 Connection::lastRowOf(const char* table)
{
    sqlite3_stmt* prepared = nullptr;
    require(sqlite3_prepare_v2(m_database.get(), (QByteArray("SELECT max(rowid) FROM ") + table).constData(),
                               -1, &prepared, nullptr));
    const std::unique_ptr<sqlite3_stmt, Release> statement(prepared);
    Rows row(prepared, m_path);
    return row.next() ? row.integer() : 0;
}

void Connection::cancellably(const JobControl& control, const std::function<void()>& work)
{
    bool wasCancelled = false;
    std::function<bool()> mustStop = [&] {
        return wasCancelled = control.isCancelled && control.isCancelled();
    };
    const auto ask = [](void* question) {
        return static_cast<int>((*static_cast<std::function<bool()>*>(question))());
    };
    sqlite3_progress_handler(m_database.get(), 1000, ask, &mustStop);
    const auto forget =
        qScopeGuard([this] { sqlite3_progress_handler(m_database.get(), 0, nullptr, nullptr); });
    try {
        work();
    } catch (const Error&) {
        if (!wasCancelled)
            throw;
    }
    if (wasCancelled)
        throw Cancelled();
}

void Connection::withCacheOf(qint64 kilobytes, const std::function<void()>& work)
{
    const auto resize = [this](qint64 size) {
        sqlite3_exec(m_database.get(), ("PRAGMA cache_size = " + std::to_string(size)).c_str(), nullptr,
                     nullptr, nullptr);
    };
    const auto restore = qScopeGuard([&, usual = *integer("PRAGMA cache_size")] { resize(usual); });
    resize(-kilobytes);
    work();
}

void Connection::transaction(const char* begin, const std::function<void()>& work)
{
    run(begin);
    try {
        work();
        run("COMMIT");
    } catch (...) {
        sqlite3_exec(m_database.get(), "ROLLBACK", nullptr, nullptr,
                     nullptr); // some failures have rolled back already
        throw;
    }
}

void Connection::letWritersIn()
{
    const bool onlyReads =
        sqlite3_db_readonly(m_database.get(), "main") == 1 && !sqlite3_get_autocommit(m_database.get());
    if (onlyReads && text("PRAGMA journal_mode") != "wal")
        runScript("COMMIT; BEGIN");
}

} // namespace secondturn
