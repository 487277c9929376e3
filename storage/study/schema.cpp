#include "storage/study/schema.h"

#include "storage/files/resource.h"

#include <QRegularExpression>

namespace secondturn {

namespace {

/** A definition without its comments and layout, or the quotation marks that ALTER TABLE puts round a name.
 */
QStringList tokensOf(const QString& sql)
{
    static const QRegularExpression token(R"re(--[^\n]*|/\*.*?\*/|"(\w+)"|('[^']*'|"[^"]*"|\w+|\S))re",
                                          QRegularExpression::DotMatchesEverythingOption);
    QStringList tokens;
    for (const auto& match : token.globalMatch(sql))
        tokens << match.captured(1) + match.captured(2);
    tokens.removeAll(QString());
    return tokens;
}

QList<QStringList> definitionsIn(Connection& db)
{
    QList<QStringList> definitions;
    for (
        Rows rows = db.select(
            "SELECT name, sql FROM sqlite_schema WHERE name NOT GLOB 'sqlite_stat*' OR type <> 'table' ORDER BY name");
        rows.next();) {
        definitions << QStringList{rows.text()};
        const QString sql = rows.text();
        // SQLite words the tables behind a full-text index as it pleases.
        definitions.back() << (sql.startsWith("CREATE TABLE 'words_") ? QStringList() : tokensOf(sql));
    }
    return definitions;
}

} // namespace

qint64 versionOf(Connection& db)
{
    return db.integer("PRAGMA user_version").value_or(0);
}

QStringList schemaScripts()
{
    QStringList scripts;
    for (QString path; QFile::exists(":/" + (path = QString("schema/%1.sql").arg(scripts.size() + 1)));)
        scripts << resourceText(path);
    return scripts;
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
