#include "storage/sqlite/connection.h"

#include "models/common/tr.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <QUrl>
#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>

namespace secondturn {

namespace {

constexpr int busyTimeoutMs = 5000;

QString explain(const SQLite::Exception& error, const QString& path)
{
    switch (error.getErrorCode() & 0xff) {
    case SQLITE_NOTADB: return notAStudy(path);
    case SQLITE_BUSY: return Tr::tr("Another program is writing to %1. Try again in a moment.").arg(path);
    case SQLITE_FULL: return Tr::tr("The disk that holds %1 is full.").arg(path);
    case SQLITE_READONLY: return Tr::tr("%1 can't be written to.").arg(path);
    case SQLITE_CORRUPT: return Tr::tr("%1 is damaged.").arg(path);
    case SQLITE_CANTOPEN:
        return Tr::tr("%1 can't be opened. Check the folder and its permissions.").arg(path);
    default: return Tr::tr("SQLite failed on %1: %2").arg(path, messageOf(error));
    }
}

template <typename Work>
decltype(auto) inPlainWords(const QString& path, Work work)
{
    try {
        return work();
    } catch (const SQLite::Exception& error) {
        throw Error(explain(error, path));
    }
}

void bindValue(SQLite::Statement& statement, int index, const SqlValue& bound)
{
    if (const auto* integer = std::get_if<qint64>(&bound.value))
        statement.bind(index, static_cast<int64_t>(*integer));
    else if (const auto* real = std::get_if<double>(&bound.value))
        statement.bind(index, *real);
    else if (const auto* text = std::get_if<QByteArray>(&bound.value))
        statement.bind(index, text->toStdString());
    else
        statement.bind(index);
}

} // namespace

QString notAStudy(const QString& path)
{
    return Tr::tr("%1 is not a SecondTurn study. It was left as it is.").arg(path);
}

Rows::~Rows()
{
    m_statement.tryReset();
}

bool Rows::next()
{
    m_column = 0;
    return inPlainWords(m_path, [this] { return m_statement.executeStep(); });
}

qint64 Rows::integer()
{
    return m_statement.getColumn(m_column++).getInt64();
}

double Rows::real()
{
    return m_statement.getColumn(m_column++).getDouble();
}

QString Rows::text()
{
    const SQLite::Column column = m_statement.getColumn(m_column++);
    const char* bytes = column.getText();
    const QByteArrayView utf8(bytes, column.getBytes());
    // The decoder drops a leading U+FEFF, which here is part of the text.
    return utf8.startsWith("\xef\xbb\xbf") ? QString::fromUtf8(' ' + utf8.toByteArray()).mid(1)
                                           : QString::fromUtf8(utf8);
}

int Rows::columnCount() const
{
    return m_statement.getColumnCount();
}

bool Rows::skipNull()
{
    const bool isNull = m_statement.isColumnNull(m_column);
    m_column += isNull;
    return isNull;
}

void Rows::failOnUnknown(const QString& id) const
{
    throw Error(Tr::tr("%1 is damaged: it holds the unknown value “%2”.").arg(m_path, id));
}

Connection::Connection(const QString& path, Mode mode)
    : m_path(path)
{
    QByteArray uri =
        path.isEmpty() ? ":memory:" : QUrl::fromLocalFile(QFileInfo(path).absoluteFilePath()).toEncoded();
    if (mode == Mode::Untouched)
        uri += "?immutable=1";
    const int access = mode == Mode::Create  ? SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE
                       : mode == Mode::Write ? SQLITE_OPEN_READWRITE
                                             : SQLITE_OPEN_READONLY;
    inPlainWords(m_path, [&] {
        m_database = std::make_unique<SQLite::Database>(
            uri.constData(), access | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX, busyTimeoutMs);
    });
    runScript("PRAGMA foreign_keys = ON; PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON");
}

Connection::~Connection() = default;

Rows Connection::select(const char* sql, std::initializer_list<SqlValue> values)
{
    std::unique_ptr<SQLite::Statement>& statement = m_statements[sql];
    inPlainWords(m_path, [&] {
        if (!statement)
            statement = std::make_unique<SQLite::Statement>(*m_database, sql);
        int index = 0;
        for (const SqlValue& value : values)
            bindValue(*statement, ++index, value);
    });
    return {*statement, m_path};
}

std::optional<qint64> Connection::integer(const char* sql, std::initializer_list<SqlValue> values)
{
    Rows rows = select(sql, values);
    return rows.next() ? rows.maybe(&Rows::integer) : std::nullopt;
}

QString Connection::text(const char* sql, std::initializer_list<SqlValue> values)
{
    Rows rows = select(sql, values);
    return rows.next() ? rows.text() : QString();
}

qint64 Connection::run(const char* sql, std::initializer_list<SqlValue> values)
{
    select(sql, values).next();
    return m_database->getChanges();
}

void Connection::cancellably(const JobControl& control, const std::function<void()>& work)
{
    std::function<bool()> isCancelled = control.isCancelled;
    const auto ask = [](void* question) {
        return static_cast<int>((*static_cast<std::function<bool()>*>(question))());
    };
    sqlite3_progress_handler(m_database->getHandle(), isCancelled ? 1000 : 0, ask, &isCancelled);
    const auto forget =
        qScopeGuard([this] { sqlite3_progress_handler(m_database->getHandle(), 0, nullptr, nullptr); });
    try {
        work();
    } catch (const Error&) {
        control.throwIfCancelled();
        throw;
    }
}

qint64 Connection::insert(const char* sql, std::initializer_list<SqlValue> values)
{
    run(sql, values);
    return m_database->getLastInsertRowid();
}

void Connection::runScript(const QString& sql)
{
    inPlainWords(m_path, [&] { m_database->exec(sql.toUtf8().constData()); });
}

qint64 Connection::lastRowOf(const char* table)
{
    return inPlainWords(m_path, [&] {
        return m_database->execAndGet(std::string("SELECT max(rowid) FROM ") + table).getInt64();
    });
}

void Connection::transaction(const char* begin, const std::function<void()>& work)
{
    run(begin);
    try {
        work();
        run("COMMIT");
    } catch (...) {
        m_database->tryExec("ROLLBACK"); // some failures have rolled back already
        throw;
    }
}

} // namespace secondturn
