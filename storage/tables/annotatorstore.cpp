#include "storage/tables/annotatorstore.h"

#include "models/common/tr.h"
#include "models/common/unicode.h"
#include "storage/json/columns.h"
#include "storage/search/studyindex.h"
#include "storage/sqlite/connection.h"
#include "storage/tables/setupstore.h"

namespace secondturn {

namespace {

QString checkedName(const QString& name)
{
    if (name.trimmed().isEmpty())
        throw Error(Tr::tr("An annotator needs a name."));
    return name.trimmed();
}

} // namespace

std::vector<Annotator> readAnnotators(Connection& db)
{
    std::vector<Annotator> annotators;
    for (
        Rows rows = db.select(
            "SELECT name, kind, excluded FROM annotators WHERE batch <= (SELECT id FROM last_batch) AND NOT undone ORDER BY name");
        rows.next();)
        annotators.push_back({rows.text(), rows.term<AnnotatorKind>(), rows.boolean()});
    return annotators;
}

std::vector<Annotator> readAnnotators(const Study& study)
{
    std::vector<Annotator> annotators;
    study.read([&](Connection& db) { annotators = readAnnotators(db); });
    return annotators;
}

std::vector<AnnotatorActivity> readAnnotatorActivity(const Study& study, const JobControl& control)
{
    std::vector<AnnotatorActivity> activity;
    study.read([&](Connection& db) {
        Rows rows = db.select(R"(
            SELECT name, kind, excluded, tasks, seconds FROM annotators a
            LEFT JOIN (SELECT annotator, count(*) AS tasks, total(seconds) AS seconds FROM current_judgments
                       WHERE skipped IS NULL GROUP BY annotator) ON annotator = a.id
            WHERE batch <= (SELECT id FROM last_batch) AND NOT undone ORDER BY name)");
        db.cancellably(control, [&] {
            while (rows.next())
                activity.push_back(
                    {{rows.text(), rows.term<AnnotatorKind>(), rows.boolean()}, rows.integer(), rows.real()});
        });
    });
    return activity;
}

AcceptedFlags readAcceptedFlags(Connection& db)
{
    AcceptedFlags accepted;
    for (
        Rows rows = db.select(
            "SELECT a.name, s.value FROM annotators a JOIN settings s ON s.name = 'accepted_flags:' || a.id");
        rows.next();) {
        std::set<QualityFlag>& flags = accepted[rows.text()];
        for (const QString& id : textsFromColumn(rows.text())) {
            if (const std::optional<QualityFlag> flag = fromId<QualityFlag>(id))
                flags.insert(*flag);
        }
    }
    return accepted;
}

void writeAcceptedFlags(Connection& db, const QString& name, const std::set<QualityFlag>& flags)
{
    QStringList ids;
    for (const QualityFlag flag : flags)
        ids << idOf(flag);
    db.run(
        "REPLACE INTO settings (name, value) SELECT 'accepted_flags:' || id, ? FROM annotators WHERE name = ?",
        {toColumn(ids), name});
}

QString knownSpelling(Connection& db, const QString& name)
{
    if (db.integer("SELECT 1 FROM annotators WHERE name = ?", {name}))
        return name;
    const QString folded = foldedName(name);
    for (Rows rows = db.select("SELECT name FROM annotators ORDER BY id"); rows.next();) {
        if (const QString known = rows.text(); foldedName(known) == folded)
            return known;
    }
    return name;
}

std::optional<qint64> findAnnotatorRow(Connection& db, const Annotator& annotator)
{
    Rows known = db.select("SELECT id, kind FROM annotators WHERE name = ?", {annotator.name});
    if (!known.next())
        return std::nullopt;
    const qint64 row = known.integer();
    if (const auto kind = known.term<AnnotatorKind>(); kind != annotator.kind)
        throw RecordError("annotator_kind",
                          Tr::tr("the annotator “%1” is already in the study as “%2”, not “%3”")
                              .arg(annotator.name, idOf(kind), idOf(annotator.kind)));
    return row;
}

qint64 annotatorRow(Connection& db, const Annotator& annotator, qint64 batch)
{
    const std::optional<qint64> row = findAnnotatorRow(db, annotator);
    if (!row)
        return db.insert("INSERT INTO annotators (batch, name, kind, excluded) VALUES (?, ?, ?, ?)",
                         {batch, annotator.name, annotator.kind, annotator.excluded});
    // Someone who labels in the window must outlast an unfinished import that brought the same name.
    if (batch <= 0)
        db.run("UPDATE annotators SET batch = 0 WHERE id = ? AND batch NOT IN (0, ?)", {*row, batch});
    return *row;
}

void requireKind(const Study& study, const Annotator& annotator)
{
    study.read([&](Connection& db) { findAnnotatorRow(db, annotator); });
}

Annotator addPerson(Connection& db, const QString& name)
{
    Annotator person{knownSpelling(db, checkedName(name)), AnnotatorKind::Person};
    try {
        annotatorRow(db, person, 0);
    } catch (const RecordError&) {
        throw Error(Tr::tr("“%1” is a model or a simulated annotator in this study. Choose another name.")
                        .arg(person.name));
    }
    return person;
}

Annotator addPerson(Study& study, const QString& name)
{
    Annotator person;
    study.write([&](Connection& db) { person = addPerson(db, name); });
    return person;
}

Annotator annotatorNamed(Connection& db, const QString& typed)
{
    const QString name = knownSpelling(db, typed);
    Rows row = db.select(
        "SELECT kind, excluded FROM annotators WHERE name = ? AND batch <= (SELECT id FROM last_batch)",
        {name});
    if (!row.next())
        throw Error(Tr::tr("This study has no annotator called “%1”.").arg(name));
    return {name, row.term<AnnotatorKind>(), row.boolean()};
}

void setExcluded(Study& study, const QString& name, bool excluded)
{
    study.write([&](Connection& db) {
        const Annotator annotator = annotatorNamed(db, name);
        if (annotator.excluded == excluded)
            return;
        db.run("UPDATE annotators SET excluded = ? WHERE name = ?", {excluded, annotator.name});
        markAllStale(db);
    });
}

} // namespace secondturn
