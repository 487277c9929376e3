#include "storage/study/salvage.h"

#include "models/common/tr.h"
#include "storage/sqlite/connection.h"
#include "storage/study/migration.h"
#include "storage/study/orphanedpages.h"
#include "storage/study/schema.h"

#include <QFile>
#include <QFileInfo>
#include <QTemporaryDir>

#include <list>

namespace secondturn {

namespace {

constexpr qint64 pageSize = 4096;
constexpr qint64 pageCountOffset = 28;

/** Runs `work`, and returns whether SQLite let it. */
bool succeeds(const std::function<void()>& work)
{
    try {
        work();
        return true;
    } catch (const Error&) {
        return false;
    }
}

void createEmpty(const QString& path, qint64 version)
{
    Connection db(path, Connection::Mode::Create);
    db.runScript("PRAGMA auto_vacuum = INCREMENTAL; PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF");
    migrate(db, schemaScripts().first(version));
}

/** With no page count in its header, SQLite opens a file that was cut short. */
void patch(const QString& path, const QByteArray& start)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadWrite) || file.write(start) != start.size() ||
        !file.seek(pageCountOffset) || file.write(QByteArray(4, 0)) != 4 ||
        !file.resize((file.size() + pageSize - 1) / pageSize * pageSize))
        throw Error(
            Tr::tr("%1 could not be written (%2). Nothing was changed.").arg(path, file.errorString()));
}

/** 0 if its tables can't be listed. */
qint64 readableVersion(const QString& path)
{
    qint64 version = 0;
    succeeds([&] {
        Connection db(path, Connection::Mode::Write);
        if (db.integer("PRAGMA application_id") == applicationId &&
            db.integer("SELECT 1 FROM sqlite_schema WHERE name = 'first_ranks'"))
            version = versionOf(db);
    });
    return version;
}

/**
 * Gives the copy the list of tables that `model` has, since tables begin on the same pages in all studies
 * that were made in the same way. Returns how many of them are then unsound, or nothing if it is no study at
 * all.
 */
std::optional<int> takeTablesOf(const QString& model, qint64 version, const QString& copy,
                                const QByteArray& blankFirstPage)
{
    std::optional<int> misfits;
    patch(copy, blankFirstPage);
    succeeds([&] {
        Connection db(copy, Connection::Mode::Write);
        db.run("ATTACH ? AS model", {model});
        db.runScript(
            QString(
                "PRAGMA application_id = %1; PRAGMA user_version = %2; PRAGMA writable_schema = ON; "
                "INSERT INTO main.sqlite_schema SELECT * FROM model.sqlite_schema; PRAGMA writable_schema = RESET; DETACH model")
                .arg(applicationId)
                .arg(version));
        if (!db.integer("SELECT 1 FROM settings WHERE name = 'study'"))
            return;
        misfits = 0;
        for (const QString& table :
             db.text("SELECT group_concat(name) FROM sqlite_schema WHERE type = 'table' AND rootpage > 0")
                 .split(',')) {
            bool isSound = false;
            succeeds([&] { isSound = db.text("SELECT * FROM pragma_integrity_check(?)", {table}) == "ok"; });
            *misfits += !isSound;
        }
    });
    return misfits;
}

/** Makes the copy open, if need be with the list of tables of a new study or of a copy of one. Returns its
 * version. */
qint64 makeReadable(const QString& copy, const QTemporaryDir& folder)
{
    patch(copy, {});
    if (const qint64 version = readableVersion(copy); version > 0)
        return version;
    QFile blank(folder.filePath("blank"));
    Connection(blank.fileName(), Connection::Mode::Create)
        .runScript("PRAGMA auto_vacuum = INCREMENTAL; PRAGMA user_version = 1");
    const QByteArray firstPage = blank.open(QIODevice::ReadOnly) ? blank.read(pageSize) : QByteArray();
    std::map<int, std::pair<QString, qint64>> modelsByMisfits;
    for (qint64 version = schemaScripts().size(); version > 0; --version) {
        const QString model = folder.filePath(QString("model-%1").arg(version));
        createEmpty(model, version);
        Connection(model, Connection::Mode::Write).run("VACUUM INTO ?", {model + "-copy"});
        for (const QString& each : {model, model + "-copy"}) {
            if (const std::optional<int> misfits = takeTablesOf(each, version, copy, firstPage))
                modelsByMisfits.try_emplace(*misfits, each, version);
        }
    }
    if (modelsByMisfits.empty())
        return 0;
    const auto& [best, version] = modelsByMisfits.begin()->second;
    takeTablesOf(best, version, copy, firstPage);
    return version;
}

class RowCopier
{
public:
    RowCopier(const QString& damaged, const QString& output, const JobControl& control)
        : m_orphans(orphanedPages(damaged, pageSize))
        , m_db(output, Connection::Mode::Write)
        , m_mostRows(QFileInfo(damaged).size() + QFileInfo(damaged + "-wal").size())
        , m_control(control)
    {
        m_db.runScript(
            "PRAGMA foreign_keys = OFF; PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF; PRAGMA cell_size_check = ON");
        m_db.run("ATTACH ? AS damaged", {damaged});
    }

    Salvage run()
    {
        std::vector<std::pair<QString, bool>> tables;
        for (
            Rows rows = m_db.select(
                "SELECT name, wr FROM pragma_table_list WHERE schema = 'main' AND type = 'table' AND name NOT GLOB 'sqlite_*' AND name NOT IN ('query_states', 'tasks_done', 'stale') ORDER BY name");
            rows.next();) {
            const QString name = rows.text();
            tables.emplace_back(name, rows.boolean());
        }
        Salvage salvage;
        qint64 done = 0;
        for (const auto& [table, hasNoRowid] : tables) {
            m_control.report(done++, std::ssize(tables));
            if (!copyTable(table, hasNoRowid))
                salvage.unreadableTables << table;
            succeeds([&, &name = table] {
                salvage.rowsThere[name] =
                    m_db.integer(kept("SELECT count(*) FROM damaged." + name)).value_or(0);
            });
        }
        // With their ids, the lost texts of queries can be imported again.
        succeeds([this] {
            m_db.run(
                "INSERT OR IGNORE INTO main.queries (key, batch, dataset, id, gold_tags, text, context) "
                "SELECT key, 0, dataset, id, '[]', '', '' FROM damaged.queries INDEXED BY sqlite_autoindex_queries_1 ORDER BY id, dataset");
        });
        return salvage;
    }

private:
    /** Statements are cached by their address. */
    const char* kept(const QString& sql) { return m_statements.emplace_back(sql.toUtf8()).constData(); }

    /** Returns whether all of it could be read. */
    bool copyTable(const QString& table, bool hasNoRowid)
    {
        const QString columns = m_db.text(
            R"(SELECT group_concat('"' || name || '"') FROM pragma_table_info(?, 'main'))", {table});
        const QString insert =
            QString("INSERT OR IGNORE INTO main.%1 (%2) SELECT %2 FROM damaged.%1").arg(table, columns);
        if (succeeds([&] { m_db.run(kept(insert + " NOT INDEXED")); }))
            return true;
        const QString key =
            hasNoRowid
                ? m_db.text("SELECT name FROM pragma_table_info(?, 'main') WHERE pk = 1 AND type = 'INTEGER'",
                            {table})
                : "rowid";
        const QString some = insert + " WHERE " + key;
        if (!key.isEmpty())
            copyAroundDamage(kept(some + " BETWEEN ? AND ?"), kept(some + " = ?"));
        // A page that has lost its parent is read by making it the table's root.
        const char* all = kept(insert + " NOT INDEXED");
        const qint64 root =
            m_db.integer("SELECT rootpage FROM damaged.sqlite_schema WHERE name = ?", {table}).value_or(0);
        for (const qint64 page : m_orphans[root]) {
            m_control.throwIfCancelled();
            succeeds([&] {
                setRoot(table, page);
                m_db.run(all);
            });
        }
        succeeds([&] { setRoot(table, root); });
        return false;
    }

    void setRoot(const QString& table, qint64 page)
    {
        m_db.runScript(
            QString(
                "PRAGMA writable_schema = ON; UPDATE damaged.sqlite_schema SET rootpage = %1 WHERE name = '%2'; PRAGMA writable_schema = RESET")
                .arg(page)
                .arg(table));
    }

    /** Copies ranges of keys, which shrink where one fails. A long run of unreadable keys is crossed in
     * growing strides. */
    void copyAroundDamage(const char* range, const char* single)
    {
        constexpr qint64 failuresPerStride = 500;
        qint64 size = 1;
        qint64 failures = 0;
        qint64 stride = 1;
        for (qint64 next = 1; next <= m_mostRows;) {
            m_control.throwIfCancelled();
            const bool isRead = succeeds([&] {
                size == 1 ? m_db.run(single, {next}) : m_db.run(range, {next, next + size - 1});
            });
            if (isRead) {
                next += stride > 1 ? 1 - stride : size; // back to where the last stride began
                size = stride > 1 ? 1 : size * 2;
                failures = 0;
                stride = 1;
            } else if (size > 1) {
                size /= 2;
            } else {
                stride = 1 + ++failures / failuresPerStride;
                next += stride;
            }
        }
    }

    std::list<QByteArray> m_statements;
    std::map<qint64, std::vector<qint64>> m_orphans;
    Connection m_db;
    qint64 m_mostRows;
    const JobControl& m_control;
};

} // namespace

Salvage salvageRows(const QString& damaged, const QString& output, const JobControl& control)
{
    if (!QFileInfo(damaged).isFile())
        throw Error(Tr::tr("There is no study at %1.").arg(damaged));
    const QTemporaryDir folder;
    const QString copy = folder.filePath("study");
    for (const char* suffix : {"", "-wal", "-journal"}) {
        if (QFileInfo(damaged + suffix).isFile() &&
            (!folder.isValid() || !QFile::copy(damaged + suffix, copy + suffix)))
            throw Error(Tr::tr("%1 could not be copied to a temporary folder.").arg(damaged + suffix));
        QFile::setPermissions(copy + suffix, QFile::ReadOwner | QFile::WriteOwner);
    }
    const qint64 version = makeReadable(copy, folder);
    if (version > schemaScripts().size())
        throw Error(
            Tr::tr("%1 was made by a newer version of SecondTurn. Update to open it. It was left as it is.")
                .arg(damaged));
    if (version == 0)
        throw Error(
            Tr::tr(
                "Nothing can be read from %1: it is not a study, or the list of its tables is gone. The window can restore a backup.")
                .arg(damaged));
    createEmpty(output, version);
    return RowCopier(copy, output, control).run();
}

} // namespace secondturn
