#include "storage/team/pack.h"

#include "models/protocol/standing.h"
#include "models/team/blinding.h"
#include "storage/files/newfile.h"
#include "storage/json/json.h"
#include "storage/search/studyindex.h"
#include "storage/sqlite/connection.h"
#include "storage/study/identity.h"
#include "storage/tables/annotatorstore.h"
#include "storage/tables/changes.h"
#include "storage/tables/queryloader.h"
#include "storage/tables/querywriter.h"
#include "storage/tables/setupstore.h"

#include <QRegularExpression>

namespace secondturn {

namespace {

/** All of a query's parts, as they are. */
Additions partsOf(LabelledQuery labelled)
{
    Additions parts{.intents = labelled.query.intents,
                    .rounds = labelled.rounds,
                    .firstLooks = labelled.firstLooks,
                    .judgments = labelled.judgments};
    for (Candidate& candidate : labelled.query.candidates) {
        for (FollowUp& followUp : std::exchange(candidate.followUps, {}))
            parts.followUps.emplace_back(candidate.key, std::move(followUp));
        parts.candidates.push_back(std::move(candidate));
    }
    for (FirstLook& look : parts.firstLooks)
        look.annotator.excluded = false;
    for (Judgment& judgment : parts.judgments)
        judgment.annotator.excluded = false;
    return parts;
}

/** In the shuffled order of the annotator's queue, since a dataset's own may give its gold labels away. */
std::vector<Key> queriesAssignedTo(Connection& db, const QString& annotator)
{
    std::vector<Key> queries;
    for (
        Rows rows = db.select(
            "SELECT query FROM assignments WHERE annotator = (SELECT id FROM annotators WHERE name = ?) AND batch <= (SELECT id FROM last_batch) GROUP BY query ORDER BY min(place), query",
            {annotator});
        rows.next();)
        queries.push_back(rows.integer());
    return queries;
}

void fillPack(Connection& lead, Connection& pack, const PackIdentity& identity, PackSummary& summary,
              const JobControl& control)
{
    const QString& annotator = identity.annotator;
    const Identity study = readIdentity(lead);
    const QueryLoader loader(lead);
    Blinding blinding(study.secret, annotator);
    QueryWriter writer(pack, 0);
    const qint64 row = annotatorRow(pack, {annotator}, 0);
    const std::vector<Key> queries = queriesAssignedTo(lead, annotator);
    for (const Key query : queries) {
        const LabelledQuery labelled = loader.load(query);
        std::vector<Task> tasks;
        for (const Assignment& assignment : loader.assignmentsOf(labelled)) {
            if (assignment.annotator != annotator)
                continue;
            tasks.push_back(assignment.task);
            const bool isOpen = !isFinished(labelled, assignment);
            ++summary.tasks;
            summary.open += isOpen;
            summary.inEarlierPacks += isOpen && assignment.packed;
        }
        if (tasks.empty())
            continue;
        LabelledQuery copy = blinding.queryFor(labelled, tasks);
        const Key key = writer.addQuery(copy.query);
        writer.add(key, partsOf(copy));
        for (const Task& task : tasks)
            writer.add({key, task.intent, task.candidates}, row, key);
        for (KnownAnswer& known : copy.knownAnswers) {
            known.task.query = key;
            writer.add(known);
        }
        control.report(key, std::ssize(queries));
    }
    if (summary.tasks == 0)
        throw Error(Tr::tr("Nothing is assigned to %1. Assign tasks first.").arg(annotator));
    const StudySetup setup = blinding.setupFor(readSetup(lead));
    for (const Endpoint& endpoint : setup.endpoints)
        summary.models << endpoint.model;
    summary.models.removeDuplicates();
    pack.runScript("DELETE FROM tags; DELETE FROM criteria");
    writeSetup(pack, setup);
    writeIdentity(pack, {study.study, readIdentity(pack).secret, identity});
}

/** The lead has the rest. Keys must stay consecutive, so an empty, withdrawn row stands for each such query.
 */
void keepOnlyWhatWasWorkedOn(Connection& pack)
{
    pack.runScript(R"(
        UPDATE queries SET withdrawn = 1, text = '', context = '', history = NULL, tools = NULL, meta = NULL
        WHERE key NOT IN (SELECT query FROM first_looks UNION SELECT query FROM judgments UNION SELECT query FROM drafts
            UNION SELECT query FROM intents WHERE author = (SELECT annotator FROM this_pack));
        UPDATE query_states SET tasks = 0, wanted = 0, marks = 0, systems = '', tags = ''
        WHERE query IN (SELECT key FROM queries WHERE withdrawn AND text = ''))");
    for (const char* table :
         {"assignments", "known_answers", "rounds", "follow_ups", "candidates", "intents"})
        pack.runScript(
            QString("DELETE FROM %1 WHERE query IN (SELECT key FROM queries WHERE withdrawn AND text = '')")
                .arg(table));
    stampStudy(pack);
}

} // namespace

QString PackSummary::text() const
{
    return Tr::tr("Wrote %1 for %2. Open tasks: %3 of %4.")
        .arg(path, annotator, QLocale().toString(open), QLocale().toString(tasks));
}

QStringList PackSummary::remarks() const
{
    QStringList lines;
    if (inEarlierPacks > 0)
        lines
            << Tr::tr(
                   "An earlier pack holds %Ln of these open task(s). If %1 has labelled more since handing it in, merge that first and pack again.",
                   nullptr, static_cast<int>(inEarlierPacks))
                   .arg(annotator);
    if (!models.isEmpty())
        lines
            << Tr::tr(
                   "Live answers need each endpoint's address, instructions and model, so the pack holds those: %1. To hide a model's name, serve it under an alias.")
                   .arg(models.join(", "));
    return lines;
}

PackSummary writePack(Study& study, const QString& name, const QString& path, const JobControl& control)
{
    refusePack(study);
    NewFile file(path);
    QString annotator;
    study.read([&](Connection& db) { annotator = annotatorNamed(db, name).name; });
    const PackIdentity identity{QUuid::createUuid(), annotator};
    PackSummary summary{path, annotator};
    qint64 lastBatch = 0;
    study.read([&](Connection& lead) {
        lastBatch = *lead.integer("SELECT id FROM last_batch");
        const std::shared_ptr<Study> pack = Study::create(file.draftPath());
        pack->write([&](Connection& db) { fillPack(lead, db, identity, summary, control.part(0, 0.6)); },
                    Study::Durability::Crash);
        catchUpIndex(*pack, control.part(0.6, 1));
    });
    study.write([&](Connection& db) {
        const qint64 row = annotatorRow(db, annotatorNamed(db, annotator), 0);
        db.run("INSERT INTO packs (uuid, annotator, time) VALUES (?, ?, ?)",
               {toText(identity.uuid), row, toText(QDateTime::currentDateTimeUtc())});
        db.run("UPDATE questions SET packed = 1 WHERE json_extract(definition, '$.retired') IS NULL");
        db.run("UPDATE assignments SET packed = 1 WHERE annotator = ? AND batch <= ? AND NOT packed",
               {row, lastBatch});
        stampAssignments(db);
        file.publish();
    });
    return summary;
}

QString HandInSummary::text() const
{
    return Tr::tr("Tasks done: %1 of %2. Send this file to the study's lead: %3")
        .arg(QLocale().toString(done), QLocale().toString(tasks), path);
}

HandInSummary handIn(const Study& pack, const QString& path, const JobControl& control)
{
    const Identity identity = readIdentity(pack);
    if (!identity.pack)
        throw Error(Tr::tr("%1 is a whole study, and only a pack can be handed in.").arg(pack.path()));
    NewFile file(path);
    pack.copyTo(file.draftPath(), control);
    HandInSummary summary{path, identity.pack->annotator};
    {
        Connection copy(file.draftPath(), Connection::Mode::Write);
        summary.tasks = *copy.integer("SELECT count(*) FROM assignments");
        const QueryLoader loader(copy, QueryLoader::Detail::NoDialogues);
        loader.forEach({}, [&](const LabelledQuery& labelled) {
            for (const Assignment& each : loader.assignmentsOf(labelled))
                summary.done += standingOf(labelled, each.annotator, each.task) == TaskStanding::Labelled;
        });
        copy.runScript("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF"); // publishing syncs it
        copy.transaction("BEGIN", [&] {
            keepOnlyWhatWasWorkedOn(copy);
            seal(copy);
        });
        copy.runScript("VACUUM");
    }
    file.publish();
    return summary;
}

QString fileNameFor(const QString& stem, const QString& part)
{
    static const QRegularExpression unsafe(R"([\p{Cc}/\\:*?"<>|])");
    return QString(stem + '-' + part).replace(unsafe, "_") + studySuffix;
}

} // namespace secondturn
