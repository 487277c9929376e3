#include "storage/sqlite/connection.h"

#include "models/common/tr.h"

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
    constexpr int attemptsInFiveSeconds = 10'000;
    std::this_thread::sleep_for(std::chrono::microseconds(400));
    return attempts < attemptsInFiveSeconds;
}

[[noreturn]] void failWith(int code, const char* message, const QString& path)
{
    switch (code & 0xff) {
    case SQLITE_NOTADB: throw Damaged(notAStudy(path));
    case SQLITE_CORRUPT: throw Damaged(Tr::tr("%1 is damaged.").arg(path));
    case SQLITE_BUSY:
        throw Error(Tr::tr("Another program is writing to %1. Try again in a moment.").arg(path));
    case SQLITE_FULL: throw Error(Tr::tr("The disk that holds %1 is full.").arg(path));
    case SQLITE_IOERR:
        throw Error(Tr::tr("The disk that holds %1 is full, failing or no longer there.").arg(path));
    case SQLITE_READONLY: throw Error(Tr::tr("%1 can't be written to.").arg(path));
    case SQLITE_CANTOPEN:
        throw Error(Tr::tr("%1 can't be opened. Check the folder and its permissions.").arg(path));
    default: throw Error(Tr::tr("SQLite failed on %1: %2").arg(path, QString::fromUtf8(message)));
    }
}

} // namespace

QString notAStudy(const QString& path)
{
    return Tr::tr("%1 is not a SecondTurn study. It was left as it is.").arg(path);
}

Rows::~Rows()
{
    sqlite3_reset(m_statement);
}

bool Rows::next()
{
    m_column = 0;
    const int code = sqlite3_step(m_statement);
    if (code != SQLITE_ROW && code != SQLITE_DONE)
        failWith(code, sqlite3_errmsg(sqlite3_db_handle(m_statement)), m_path);
    return code == SQLITE_ROW;
}

qint64 Rows::integer()
{
    return sqlite3_column_int64(m_statement, m_column++);
}

double Rows::real()
{
    return sqlite3_column_double(m_statement, m_column++);
}

std::string_view Rows::bytes()
{
    sqlite3_value* value = sqlite3_column_value(m_statement, m_column++);
    const auto* start = static_cast<const char*>(sqlite3_value_blob(value));
    return start ? std::string_view(start, sqlite3_value_bytes(value)) : std::string_view();
}

QString Rows::text()
{
    const std::string_view utf8 = bytes();
    if (utf8.empty())
        return {};
    // The decoder drops a leading U+FEFF, which here is part of the text.
    return utf8.starts_with("\xef\xbb\xbf") ? QString::fromStdString(' ' + std::string(utf8)).mid(1)
                                            : QString::fromUtf8(utf8);
}

int Rows::columnCount() const
{
    return sqlite3_column_count(m_statement);
}

bool Rows::skipNull()
{
    const bool isNull = sqlite3_column_type(m_statement, m_column) == SQLITE_NULL;
    m_column += isNull;
    return isNull;
}

size_t Rows::indexAmong(std::span<const Term> terms)
{
    const std::string_view id = bytes();
    const auto found = std::ranges::find(terms, id, &Term::id);
    if (found == terms.end())
        throw Damaged(
            Tr::tr("%1 is damaged: it holds the unknown value “%2”.").arg(m_path, QString::fromUtf8(id)));
    return found - terms.begin();
}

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
    runScript("PRAGMA foreign_keys = ON; PRAGMA trusted_schema = OFF");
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

bool Connection::hasMoved()
{
    int moved = 0;
    sqlite3_file_control(m_database.get(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0;
}

size_t Connection::fileStamp()
{
    constexpr int startBytes = 1 << 18;
    sqlite3_file* file = nullptr;
    require(sqlite3_file_control(m_database.get(), "main", SQLITE_FCNTL_FILE_POINTER, &file));
    QByteArray start(startBytes, 0);
    sqlite3_int64 size = 0;
    file->pMethods->xRead(file, start.data(), startBytes, 0);
    file->pMethods->xFileSize(file, &size);
    return qHashMulti(0, start, size);
}

std::optional<size_t> Connection::checkpointStamp()
{
    // SQLite's "WAL-mode File Format" gives these places, in 32-bit words.
    constexpr int regionBytes = 32768;
    constexpr size_t salt = 8;
    constexpr size_t copied = 24;
    constexpr size_t attempted = 32;
    sqlite3_file* file = nullptr;
    require(sqlite3_file_control(m_database.get(), "main", SQLITE_FCNTL_FILE_POINTER, &file));
    volatile void* region = nullptr;
    if (file->pMethods->xShmMap(file, 0, regionBytes, 0, &region) != SQLITE_OK || !region)
        return std::nullopt;
    const auto word = [region](size_t place) -> quint32 {
        return static_cast<const volatile quint32*>(region)[place];
    };
    const quint32 done = word(copied);
    return word(attempted) == done ? std::optional(qHashMulti(0, word(salt), word(salt + 1), done))
                                   : std::nullopt;
}

void Connection::takeOverCheckpoints()
{
    const auto note = [](void* pages, sqlite3*, const char*, int count) {
        *static_cast<int*>(pages) = count;
        return SQLITE_OK;
    };
    sqlite3_wal_hook(m_database.get(), note, &m_logPages);
}

bool Connection::checkpoint()
{
    int logged = 0;
    int copied = 0;
    return sqlite3_wal_checkpoint_v2(m_database.get(), "main", SQLITE_CHECKPOINT_PASSIVE, &logged, &copied) ==
               SQLITE_OK &&
           logged == copied;
}

void Connection::leaveFileOnClosing()
{
    sqlite3_db_config(m_database.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
}

} // namespace secondturn
