#include "storage/tables/setupstore.h"

#include "models/common/containers.h"
#include "storage/json/columns.h"
#include "storage/search/studyindex.h"
#include "storage/sqlite/connection.h"
#include "storage/tables/changes.h"
#include "storage/tables/endpointstore.h"
#include "storage/tables/presets.h"
#include "storage/tables/questionstore.h"

namespace secondturn {

namespace {

/** Whether the index's disputes still hold. They depend on where the middle of each scale is. */
bool keepsScales(const StudyQuestions& before, const StudyQuestions& after)
{
    return std::ranges::all_of(before, [&](const StudyQuestion& old) {
        const StudyQuestion* now = findBy(after, &StudyQuestion::id, old.id);
        return !now ||
               (now->isOrdinal() == old.isOrdinal() && (!old.isOrdinal() || now->values() == old.values()));
    });
}

void readSettings(Connection& db, StudySetup& setup)
{
    std::map<QString, QString> values;
    for (Rows rows = db.select("SELECT name, value FROM settings"); rows.next();) {
        const QString name = rows.text();
        values[name] = rows.text();
    }
    for (const auto& [name, member] : protocolSwitches) {
        if (values.contains(name))
            setup.protocol.*member = values[name] != "0";
    }
    for (const auto& [name, member, lowest, highest] : protocolNumbers) {
        if (values.contains(name))
            setup.protocol.*member = values[name].toInt();
    }
    setup.protocol.orderScore = values["order_by_score"];
    setup.guidelines = values["guidelines"];
    setup.notice = values["notice"];
    setup.counted.names = textsFromColumn(values["counted_names"]);
    setup.counted.kinds.clear();
    for (const QString& id : textsFromColumn(values["counted_kinds"])) {
        if (const auto kind = fromId<AnnotatorKind>(id))
            setup.counted.kinds.insert(*kind);
    }
}

void writeSettings(Connection& db, const StudySetup& setup)
{
    const auto put = [&](const char* name, const SqlValue& value) {
        db.run("REPLACE INTO settings (name, value) VALUES (?, ?)", {name, value});
    };
    for (const auto& [name, member] : protocolSwitches)
        put(name, setup.protocol.*member);
    for (const auto& [name, member, lowest, highest] : protocolNumbers)
        put(name, setup.protocol.*member);
    QStringList kinds;
    for (const AnnotatorKind kind : setup.counted.kinds)
        kinds << idOf(kind);
    put("order_by_score", setup.protocol.orderScore);
    put("guidelines", setup.guidelines);
    put("notice", setup.notice);
    put("counted_kinds", toColumn(kinds));
    put("counted_names", toColumn(setup.counted.names));
}

} // namespace

QStringList readSystems(const Study& study, const JobControl& control)
{
    QStringList systems;
    study.read([&](Connection& db) {
        db.cancellably(control, [&] {
            systems = db.texts(
                "SELECT DISTINCT system FROM candidates WHERE batch <= (SELECT id FROM last_batch) AND NOT undone AND NOT withdrawn ORDER BY 1");
        });
    });
    return systems;
}

StudySetup readStoredSetup(Connection& db)
{
    StudySetup setup;
    readSettings(db, setup);
    readEndpoints(db, setup);
    std::vector<Tag> tags;
    for (Rows rows = db.select(
             "SELECT id, parent, name, definition, example, shortcut, retired FROM tags ORDER BY position");
         rows.next();)
        tags.push_back(
            {rows.text(), rows.text(), rows.text(), rows.text(), rows.text(), rows.text(), rows.boolean()});
    setup.taxonomy = Taxonomy(std::move(tags));
    for (Rows rows = db.select("SELECT id, name, question, retired FROM criteria ORDER BY position");
         rows.next();)
        setup.rubric.push_back({rows.text(), rows.text(), rows.text(), rows.boolean()});
    setup.questions = readQuestions(db);
    return setup;
}

Protocol readProtocol(Connection& db)
{
    StudySetup setup;
    readSettings(db, setup);
    return setup.protocol;
}

StudySetup readSetup(Connection& db)
{
    return withPresetsTranslated(readStoredSetup(db));
}

StudySetup readSetup(const Study& study)
{
    StudySetup setup;
    study.read([&](Connection& db) { setup = readSetup(db); });
    return setup;
}

void writeSetup(Connection& db, const StudySetup& shown)
{
    const StudySetup setup = withPresetsInEnglish(shown);
    const StudySetup before = readStoredSetup(db);
    writeSettings(db, setup);
    writeEndpoints(db, setup);
    writeQuestions(db, setup.questions);
    int position = 0;
    for (const Tag& tag : setup.taxonomy.tags()) {
        db.run(
            "REPLACE INTO tags (id, position, parent, name, definition, example, shortcut, retired) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            {tag.id, ++position, nullIfEmpty(tag.parent), tag.name, tag.definition, tag.example, tag.key,
             tag.retired});
    }
    position = 0;
    for (const Criterion& criterion : setup.rubric)
        db.run("REPLACE INTO criteria (id, position, name, question, retired) VALUES (?, ?, ?, ?, ?)",
               {criterion.id, ++position, criterion.name, criterion.question, criterion.retired});
    if (readStoredSetup(db) != before)
        stampStudy(db);
}

StudySetup changeSetup(Connection& db, const std::function<void(StudySetup&)>& change)
{
    const StudySetup before = readSetup(db);
    StudySetup setup = before;
    change(setup);
    writeSetup(db, setup);
    const auto indexed = [](const StudySetup& of) {
        return std::tuple(of.counted, of.protocol.intentsPerQuery, of.protocol.candidatesPerTask,
                          of.protocol.seed, of.protocol.disagreementFirst, of.protocol.rolePlay,
                          of.protocol.showsCandidates(), of.protocol.overlap, of.protocol.randomOrder,
                          of.protocol.orderScore);
    };
    if (indexed(setup) != indexed(before) || !keepsScales(before.questions, setup.questions))
        markAllStale(db);
    return withPresetsTranslated(setup);
}

StudySetup changeSetup(Study& study, const std::function<void(StudySetup&)>& change)
{
    StudySetup setup;
    study.write([&](Connection& db) { setup = changeSetup(db, change); });
    return setup;
}

} // namespace secondturn
