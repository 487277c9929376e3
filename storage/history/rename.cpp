#include "storage/history/rename.h"

#include "models/common/tr.h"
#include "models/common/unicode.h"
#include "models/study/writtenresponses.h"
#include "storage/search/studyindex.h"
#include "storage/sqlite/connection.h"
#include "storage/study/identity.h"
#include "storage/tables/annotatorstore.h"
#include "storage/tables/batch.h"
#include "storage/tables/setupstore.h"

namespace secondturn {

namespace {

QStringList allSystems(Connection& db)
{
    return db.texts(
        "SELECT DISTINCT system FROM candidates WHERE NOT undone AND batch <= (SELECT id FROM last_batch)");
}

/** Empty if no name is that one, whatever its case and spacing. */
QString spellingAmong(const QStringList& names, const QString& typed)
{
    const auto found = std::ranges::find(names, foldedName(typed), foldedName);
    return names.contains(typed) ? typed : found == names.end() ? QString() : *found;
}

/** Returns how many tasks both had judged. */
qint64 joinAnnotators(Connection& db, const Annotator& from, const Annotator& to)
{
    if (from.kind != to.kind)
        throw Error(
            Tr::tr(
                "“%1” and “%2” can't be joined, since they are different kinds of annotator (person, model or simulated).")
                .arg(from.name, to.name));
    if (from.excluded != to.excluded)
        throw Error(Tr::tr("One of “%1” and “%2” is excluded. Exclude or include both before you join them.")
                        .arg(from.name, to.name));
    const std::optional<qint64> old = findAnnotatorRow(db, from);
    const qint64 kept = annotatorRow(db, to, 0);
    const qint64 twice = *db.integer(
        "SELECT count(*) FROM (SELECT 1 FROM judgments WHERE annotator IN (?, ?) AND id IN (SELECT id FROM current_judgments) GROUP BY query, intent, candidates, adjudication HAVING count(*) > 1)",
        {old, kept});
    for (
        const char* sql :
        {"UPDATE judgments SET annotator = ?2 WHERE annotator = ?1",
         "UPDATE first_looks SET annotator = ?2 WHERE annotator = ?1",
         "UPDATE packs SET annotator = ?2 WHERE annotator = ?1",
         "UPDATE links SET annotator = ?2 WHERE annotator = ?1",
         "UPDATE OR IGNORE participants SET annotator = ?2 WHERE annotator = ?1",
         "UPDATE former_names SET annotator = ?2 WHERE annotator = ?1",
         "DELETE FROM assignments WHERE annotator = ?1 AND (query, coalesce(intent, 0), candidates) IN (SELECT query, coalesce(intent, 0), candidates FROM assignments WHERE annotator = ?2)",
         "UPDATE assignments SET annotator = ?2 WHERE annotator = ?1",
         "DELETE FROM drafts WHERE annotator = ?1 AND (query, coalesce(intent, 0), candidates) IN (SELECT query, coalesce(intent, 0), candidates FROM drafts WHERE annotator = ?2)",
         "UPDATE drafts SET annotator = ?2 WHERE annotator = ?1",
         "UPDATE annotators SET in_team = (SELECT max(in_team) FROM annotators WHERE id IN (?1, ?2)) WHERE id = ?2"})
        db.run(sql, {old, kept});
    for (const char* sql :
         {"DELETE FROM tasks_done WHERE annotator = ?",
          "DELETE FROM settings WHERE name = 'accepted_flags:' || ?", "DELETE FROM annotators WHERE id = ?"})
        db.run(sql, {old});
    return twice;
}

} // namespace

QString RenameReport::text() const
{
    const QString done =
        (joined ? Tr::tr("Joined “%1” to “%2”.") : Tr::tr("Renamed “%1” to “%2”.")).arg(from, to);
    return labelledTwice == 0
               ? done
               : done + ' ' +
                     Tr::tr(
                         "Both had judged %Ln task(s). Both labels are kept, and the later one counts until you settle the conflict under Team, Conflicts.",
                         nullptr, static_cast<int>(labelledTwice));
}

QString systemNamed(Connection& db, const QString& typed)
{
    const QStringList systems = allSystems(db);
    QString known = spellingAmong(systems, typed.trimmed());
    if (known.isEmpty())
        throw Error(Tr::tr("This study has no system called “%1”.").arg(typed) +
                    (systems.isEmpty()
                         ? QString()
                         : ' ' + Tr::tr("The nearest is “%1”.").arg(nearestName(typed, systems))));
    return known;
}

RenameReport renameSystem(Study& study, const QString& from, const QString& to, const JobControl& control)
{
    refusePack(study);
    if (to.trimmed().isEmpty())
        throw Error(Tr::tr("A system needs a name."));
    const Batch turn(study, {}); // so that no import adds to the old name meanwhile
    RenameReport report;
    study.write([&](Connection& db) {
        report.from = systemNamed(db, from);
        QStringList others = allSystems(db);
        others.removeAll(report.from);
        const QString taken = spellingAmong(others, to.trimmed());
        report.joined = !taken.isEmpty();
        report.to = report.joined ? taken : to.trimmed();
        if (report.from == writtenResponseSystem || report.to == writtenResponseSystem)
            throw Error(Tr::tr("The name “%1” is reserved for the responses that annotators write.")
                            .arg(writtenResponseSystem));
        std::vector<Key> queries = db.integers(
            "UPDATE candidates SET former_system = coalesce(former_system, system), system = ? WHERE system = ? RETURNING query",
            {report.to, report.from});
        db.run("UPDATE OR IGNORE continuers SET system = ? WHERE system = ?", {report.to, report.from});
        db.run("DELETE FROM continuers WHERE system = ?2 AND ?1 <> ?2", {report.to, report.from});
        std::ranges::sort(queries);
        markChanged(db, queries);
    });
    tryCatchingUp(study, control);
    return report;
}

RenameReport renameAnnotator(Study& study, const QString& from, const QString& to, OnTakenName onTaken)
{
    refusePack(study);
    RenameReport report{.to = to.trimmed()};
    if (report.to.isEmpty())
        throw Error(Tr::tr("An annotator needs a name."));
    study.write([&](Connection& db) {
        const Annotator old = annotatorNamed(db, from);
        report.from = old.name;
        const QString known = knownSpelling(db, report.to);
        report.joined = known != old.name && db.integer("SELECT id FROM annotators WHERE name = ?", {known});
        if (report.joined && onTaken == OnTakenName::Refuse)
            throw Error(Tr::tr("There is already an annotator called “%1”.").arg(report.to));
        if (report.joined) {
            report.to = known;
            report.labelledTwice = joinAnnotators(db, old, annotatorNamed(db, known));
        }
        db.run("UPDATE annotators SET name = ? WHERE name = ?", {report.to, old.name});
        if (!old.name.startsWith(unnamedLabeller)) // the next file that names nobody is someone else's
            db.run("REPLACE INTO former_names (name, annotator) SELECT ?, id FROM annotators WHERE name = ?",
                   {old.name, report.to});
        db.run("UPDATE intents SET author = ? WHERE author = ?", {report.to, old.name});
        db.run("UPDATE known_answers SET author = ? WHERE author = ?", {report.to, old.name});
        markAllStale(db); // the indexer may be holding the old name
        StudySetup setup = readStoredSetup(db);
        std::ranges::replace(setup.counted.names, old.name, report.to);
        setup.counted.names.removeDuplicates();
        writeSetup(db, setup);
    });
    return report;
}

} // namespace secondturn
