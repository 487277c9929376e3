#include "storage/team/assign.h"

#include "models/common/unicode.h"
#include "storage/json/columns.h"
#include "storage/search/studyindex.h"
#include "storage/sqlite/connection.h"
#include "storage/study/identity.h"
#include "storage/tables/annotatorstore.h"
#include "storage/tables/batch.h"
#include "storage/tables/changes.h"
#include "storage/tables/queryloader.h"
#include "storage/tables/setupstore.h"

namespace secondturn {

namespace {

void requireFitTeam(Connection& db, const QStringList& team)
{
    for (const QString& name : team) {
        if (team.count(name) > 1)
            throw Error(Tr::tr("“%1” is named twice.").arg(name));
        if (name.trimmed().isEmpty())
            throw Error(Tr::tr("An annotator needs a name."));
        if (db.integer("SELECT 1 FROM annotators WHERE name = ? AND kind <> 'person'", {name}))
            throw Error(Tr::tr("“%1” is a model or a simulated annotator in this study. Choose another name.")
                            .arg(name));
        if (db.integer("SELECT 1 FROM annotators WHERE name = ? AND excluded", {name}))
            throw Error(
                Tr::tr(
                    "%1 is excluded, so their labels would not count. Leave them out, or include them again first.")
                    .arg(name));
    }
}

/** With each name as the study spells it. Two spellings of a new name become the first. */
AssignmentRequest withKnownSpellings(const Study& study, AssignmentRequest request)
{
    std::map<QString, QString> newNames;
    study.read([&](Connection& db) {
        for (QString& name : request.team) {
            const bool isKnown = db.integer("SELECT 1 FROM annotators WHERE name = ?", {name}).has_value();
            name = isKnown ? name
                           : newNames.try_emplace(foldedName(name), knownSpelling(db, name)).first->second;
        }
    });
    return request;
}

Assigner assignerFor(const Study& study, const AssignmentRequest& request, const JobControl& control)
{
    refusePack(study);
    Assigner assigner(readSetup(study), request);
    study.read([&](Connection& db) {
        requireFitTeam(db, request.team);
        const QueryLoader loader(db, QueryLoader::Detail::NoDialogues);
        if (loader.queryCount() == 0)
            throw Error(Tr::tr("The study has no queries to assign. Import some first."));
        loader.forEach(control, [&](const LabelledQuery& labelled) {
            assigner.add(labelled, loader.assignmentsOf(labelled));
        });
    });
    return assigner;
}

void recordTeam(Connection& db, const AssignmentRequest& request)
{
    stampStudy(db); // it freezes rounds too
    db.run("UPDATE annotators SET in_team = name IN (SELECT value FROM json_each(?))",
           {toColumn(request.team)});
    db.run(
        "DELETE FROM assignments WHERE annotator IN (SELECT id FROM annotators WHERE NOT in_team) AND done = 0");
    db.run("REPLACE INTO settings (name, value) VALUES ('overlap', ?), ('overlap_share', ?)",
           {request.overlap, request.share});
    if (readSetup(db).protocol.overlap > 0) // what is assigned is no longer wanted of others
        markAllStale(db);
    changeSetup(db, [&](StudySetup& setup) {
        setup.protocol.intentsPerQuery = request.intents.value_or(setup.protocol.intentsPerQuery);
    });
}

} // namespace

AssignmentSummary previewAssignment(const Study& study, const AssignmentRequest& request,
                                    const JobControl& control)
{
    return assignerFor(study, withKnownSpellings(study, request), control)
        .assign([](const Task&, size_t, qint64) {}, control);
}

AssignmentSummary assignTasks(Study& study, const AssignmentRequest& typed, const JobControl& control)
{
    const AssignmentRequest request = withKnownSpellings(study, typed);
    constexpr qint64 fewestPerCommit = 2000;
    Batch batch(study, {}, control);
    catchUpIndex(study, control.part(0, 0.1)); // it says which assignments are done
    Assigner assigner = assignerFor(study, request, control.part(0.1, 0.5));

    std::vector<qint64> rows;
    std::vector<std::tuple<Task, size_t, qint64>> given;
    const auto write = [&](Connection& db) {
        QueryWriter writer = batch.writer(db);
        while (std::ssize(rows) < request.team.size())
            rows.push_back(annotatorRow(db, {request.team[std::ssize(rows)]}, batch.id()));
        for (const auto& [task, member, place] : std::exchange(given, {}))
            writer.add(task, rows[member], place);
    };
    const auto give = [&](const Task& task, size_t member, qint64 place) {
        given.emplace_back(task, member, place);
        if (std::ssize(given) >= fewestPerCommit * batch.bulk().factor())
            batch.bulk().write(write);
    };
    AssignmentSummary summary = assigner.assign(give, control.part(0.5, 1));
    batch.bulk().write(write);
    batch.finish(control.part(1, 1), [&](Connection& db) { recordTeam(db, request); });
    return summary;
}

AssignmentRequest readLastAssignment(const Study& study)
{
    AssignmentRequest request;
    study.read([&](Connection& db) {
        for (Rows rows = db.select("SELECT name FROM annotators WHERE in_team ORDER BY name"); rows.next();)
            request.team << rows.text();
        if (Rows row = db.select(
                "SELECT a.value, b.value FROM settings a, settings b WHERE a.name = 'overlap' AND b.name = 'overlap_share'");
            row.next()) {
            request.overlap = row.smallInteger();
            request.share = row.real();
        }
    });
    return request;
}

} // namespace secondturn
