#include "storage/study/schema.h"

#include "storage/files/newfile.h"
#include "storage/files/resource.h"

namespace secondturn {

namespace {

qint64 versionOf(Connection& db)
{
    return db.integer("PRAGMA user_version").value_or(0);
}

QStringList definitionsIn(Connection& db)
{
    QStringList definitions;
    for (
        Rows rows = db.select(
            "SELECT name, sql FROM sqlite_schema WHERE name NOT GLOB 'sqlite_stat*' OR type <> 'table' ORDER BY name");
        rows.next();) {
        definitions << rows.text();
        const QString sql = rows.text();
        // SQLite words the tables behind a full-text index as it pleases.
        definitions << (sql.startsWith("CREATE TABLE 'words_") ? QString() : sql.simplified());
    }
    return definitions;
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

} // namespace

QStringList schemaScripts()
{
    QStringList scripts;
    for (QString path; QFile::exists(":/" + (path = QString("schema/%1.sql").arg(scripts.size() + 1)));)
        scripts << resourceText(path);
    return scripts;
}

void migrate(Connection& db, const QString& path, const QStringList& scripts)
{
    while (versionOf(db) < scripts.size()) {
        if (versionOf(db) > 0)
            backUpBeforeMigrating(db, path);
        db.transaction("BEGIN IMMEDIATE", [&] {
            const qint64 version = versionOf(db); // another program may have got here first
            if (version >= scripts.size())
                return;
            db.runScript(scripts[version]);
            db.runScript(QString("PRAGMA application_id = %1; PRAGMA user_version = %2")
                             .arg(applicationId)
                             .arg(version + 1));
        });
    }
}

void requireKnownVersion(Connection& db, const QString& path)
{
    if (db.integer("PRAGMA application_id") != applicationId || versionOf(db) < 1)
        throw Error(notAStudy(path));
    if (versionOf(db) > schemaScripts().size())
        throw Error(
            Tr::tr("%1 was made by a newer version of SecondTurn. Update to open it. It was left as it is.")
                .arg(path));
}

bool hasOwnSchema(Connection& db)
{
    Connection model({}, Connection::Mode::Create);
    model.runScript(schemaScripts().first(versionOf(db)).join('\n'));
    return definitionsIn(db) == definitionsIn(model);
}

} // namespace secondturn
