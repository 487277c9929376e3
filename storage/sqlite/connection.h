#pragma once

#include "models/common/error.h"
#include "models/common/jobcontrol.h"
#include "storage/files/inputfile.h"
#include "storage/sqlite/rows.h"

#include <atomic>
#include <concepts>
#include <memory>
#include <unordered_map>
#include <variant>

struct sqlite3;

namespace secondturn {

/** A value to bind. Enums are stored by their ids, and an empty optional as NULL. */
struct SqlValue {
    SqlValue(std::nullopt_t) {}
    SqlValue(std::integral auto number)
        : value(static_cast<qint64>(number))
    {
    }
    SqlValue(double number)
        : value(number)
    {
    }
    SqlValue(const QString& text)
        : value(text.toUtf8())
    {
    }
    SqlValue(QByteArray utf8)
        : value(std::move(utf8))
    {
    }
    SqlValue(const char* text)
        : value(QByteArray::fromRawData(text, static_cast<qsizetype>(qstrlen(text))))
    {
    }
    template <typename Enum, typename = std::enable_if_t<std::is_enum_v<Enum>>>
    SqlValue(Enum term)
        : SqlValue(termsOf(term)[static_cast<size_t>(term)].id)
    {
    }
    template <typename T>
    SqlValue(const std::optional<T>& maybe)
        : SqlValue(maybe ? SqlValue(*maybe) : SqlValue(std::nullopt))
    {
    }

    std::variant<std::monostate, qint64, double, QByteArray> value;
};

inline SqlValue nullIfEmpty(const QString& text)
{
    return text.isEmpty() ? SqlValue(std::nullopt) : SqlValue(text);
}

/** One SQLite connection, for one thread at a time. Failures are Errors in plain words. */
class Connection
{
public:
    enum class Mode {
        Create,
        Write,
        Read,
        Untouched, // no locks and no journal: the file and its folder stay exactly as they are
    };

    /** With no `path` the database is in memory. */
    Connection(const QString& path, Mode mode);
    ~Connection() = default;
    Q_DISABLE_COPY_MOVE(Connection)

    /** `sql` must be a literal: prepared statements are cached by its address. */
    Rows select(const char* sql, std::initializer_list<SqlValue> values = {});
    /** The first column of the first row; empty for no row or NULL. */
    std::optional<qint64> integer(const char* sql, std::initializer_list<SqlValue> values = {});
    /** The first column of every row. */
    std::vector<qint64> integers(const char* sql, std::initializer_list<SqlValue> values = {});
    /** As integer(), for text; NULL is empty. */
    QString text(const char* sql, std::initializer_list<SqlValue> values = {});
    QStringList texts(const char* sql, std::initializer_list<SqlValue> values = {});
    /** Returns how many rows it changed. */
    qint64 run(const char* sql, std::initializer_list<SqlValue> values = {});
    qint64 insert(const char* sql, std::initializer_list<SqlValue> values);
    void runScript(const QString& sql);
    /** The greatest rowid of a table, or 0. */
    qint64 lastRowOf(const char* table);
    qint64 rowsIn(const QString& table);

    /** Runs `work`, whose statements end with Cancelled as soon as `control` says so. */
    void cancellably(const JobControl& control, const std::function<void()>& work);

    /** Runs `work` with room for so many kilobytes of pages. */
    void withCacheOf(qint64 kilobytes, const std::function<void()>& work);

    /** Runs `work` between `begin` and a commit, and rolls back if it throws. */
    void transaction(const char* begin, const std::function<void()>& work);
    /** With a rollback journal a reader holds writers up, so there this starts a long read's next snapshot.
     */
    void letWritersIn();

    // The file and its log.
    bool hasMoved();
    /** Reads the file from start to end, or until `stop` is set, so that the system has it in memory. */
    void readAhead(const std::atomic_bool& stop);
    /** Copies the file page by page, so that any damage is copied too. */
    void copyPagesTo(Connection& target);
    /** No commit runs a checkpoint from now on. */
    void takeOverCheckpoints();
    /** After this connection's last commit. */
    int logPages() const { return m_logPages; }
    /** Returns whether all of the log is now in the file. */
    bool checkpoint();
    void leaveFileOnClosing();

private:
    struct Release {
        void operator()(sqlite3* database) const;
        void operator()(sqlite3_stmt* statement) const;
    };

    void require(int code) const;
    sqlite3_stmt* bound(const char* sql, std::initializer_list<SqlValue> values, bool copiesText);

    QString m_path;
    DatabaseInUse m_inUse{m_path};
    int m_logPages = 0;
    std::unique_ptr<sqlite3, Release> m_database;
    std::unordered_map<const char*, std::unique_ptr<sqlite3_stmt, Release>> m_statements;
};

} // namespace secondturn
