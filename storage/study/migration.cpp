#include "storage/study/migration.h"

#include "storage/files/newfile.h"
#include "storage/study/identity.h"
#include "storage/study/schema.h"

#include <QFileInfo>

namespace secondturn {

namespace {

/** By name, without the index and what a killed import left pending, which a script may empty. */
std::map<QString, qint64> rowCounts(Connection& db)
{
    const QStringList names = db.texts(
        "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*' "
        "AND name NOT GLOB 'words*' AND name NOT GLOB '*_updates' AND name NOT IN ('query_states', 'tasks_done', 'stale')");
    std::map<QString, qint64> counts;
    for (const QString& name : names)
        counts[name] = db.rowsIn(name);
    return counts;
}

qint64 orphanedRows(Connection& db)
{
    return std::ssize(db.integers("PRAGMA foreign_key_check"));
}

void runGuarded(Connection& db, const QString& script)
{
    const std::map<QString, qint64> before = rowCounts(db);
    const qint64 orphansBefore = orphanedRows(db);
    db.runScript(script);
    for (const auto& [table, rows] : before) {
        const bool remains = db.integer("SELECT 1 FROM sqlite_schema WHERE name = ?", {table}).has_value();
        if ((remains ? db.rowsIn(table) : 0) < rows)
            throw Error(
                Tr::tr(
                    "The study was not upgraded, since its table “%1” would have lost rows. It was left as it is.")
                    .arg(table));
    }
    if (orphanedRows(db) > orphansBefore)
        throw Error(Tr::tr(
            "The study was not upgraded, since some of its rows would have referred to missing ones. It was left as it is."));
}

void runMissingScripts(Connection& db, const QStringList& scripts)
{
    const qint64 version = versionOf(db);
    if (version >= scripts.size()) // another program may have got here first
        return;
    // A seal holds only in the version that it was made in. One that is broken there stays broken.
    const bool wasSealed = version > 0 && hasIntactSeal(db);
    for (const QString& script : scripts.mid(version))
        runGuarded(db, script);
    db.runScript(QString("PRAGMA application_id = %1; PRAGMA user_version = %2")
                     .arg(applicationId)
                     .arg(scripts.size()));
    if (wasSealed)
        seal(db);
}

} // namespace

void migrate(Connection& db, const QStringList& scripts)
{
    if (versionOf(db) >= scripts.size())
        return;
    // Dropping a table would delete the rows that refer to it. The switch does nothing inside a transaction.
    db.runScript("PRAGMA foreign_keys = OFF");
    try {
        db.transaction("BEGIN IMMEDIATE", [&] { runMissingScripts(db, scripts); });
    } catch (...) {
        db.runScript("PRAGMA foreign_keys = ON");
        throw;
    }
    db.runScript("PRAGMA foreign_keys = ON");
}

void backUpBeforeMigrating(Connection& db, const QString& path)
{
    const QString base = path + ".version-" + QString::number(versionOf(db));
    QString backup = base + ".backup";
    for (int number = 2; QFile::exists(backup); ++number)
        backup = base + '-' + QString::number(number) + ".backup";
    NewFile file(backup);
    db.run("VACUUM INTO ?", {QFileInfo(file.draftPath()).absoluteFilePath()});
    file.publish();
}

} // namespace secondturn
