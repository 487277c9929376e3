#include "storage/study/schema.h"

#include "storage/files/resource.h"

namespace secondturn {

namespace {

qint64 versionOf(Connection& db)
{
    return db.integer("PRAGMA user_version").value_or(0);
}

void backUpBeforeMigrating(Connection& db, const QString& path)
{
    const QString base = path + ".version-" + QString::number(versionOf(db));
    QString backup = base + ".backup";
    for (int number = 2; QFile::exists(backup); ++number)
        backup = base + '-' + QString::number(number) + ".backup";
    db.run("VACUUM INTO ?", {backup});
}

} // namespace

QStringList schemaScripts()
{
    return {resourceText("schema/1.sql")};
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

} // namespace secondturn
