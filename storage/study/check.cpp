#include "storage/study/check.h"

#include "models/study/labelrules.h"
#include "storage/json/columns.h"
#include "storage/json/draftjson.h"
#include "storage/sqlite/connection.h"
#include "storage/study/identity.h"
#include "storage/study/schema.h"
#include "storage/tables/queryloader.h"
#include "storage/tables/setupstore.h"

#include <QFile>

namespace secondturn {

namespace {

constexpr qsizetype mostProblems = 20;

void checkQueries(Connection& db, CheckReport& report, const JobControl& control)
{
    readSetup(db);
    const QueryLoader loader(db, QueryLoader::Detail::Everything, View::Whole);
    loader.forEachWhile(control, [&](const LabelledQuery& labelled) {
        QStringList broken = brokenRules(labelled);
        broken.removeDuplicates();
        for (const QString& rule : broken)
            report.problems << Tr::tr("On the query “%1”: %2").arg(labelled.query.id, rule);
        report.queries += !labelled.tombstones.isUndone;
        return report.problems.size() < mostProblems;
    });
    report.judgments =
        *db.integer("SELECT count(*) FROM judgments WHERE batch <= (SELECT id FROM last_batch)");
    if (db.integer(
            "SELECT 1 FROM queries WHERE key NOT IN (SELECT query FROM query_states) AND NOT EXISTS (SELECT 1 FROM stale WHERE key BETWEEN first AND last)"))
        report.problems << Tr::tr("The index lacks a query.");
    for (Rows rows = db.select("SELECT state FROM drafts"); rows.next();)
        draftFromJson({}, rows.text());
}

} // namespace

bool hasSoundPages(Connection& db, const JobControl& control)
{
    QString verdict;
    db.cancellably(control, [&] { verdict = db.text("PRAGMA quick_check(1)"); });
    return verdict == "ok";
}

QStringList fileProblems(Connection& db, const JobControl& control)
{
    QStringList problems;
    db.cancellably(control, [&] {
        // The schema comes first: a view or a trigger of someone's own could make any later statement lie.
        if (!hasOwnSchema(db)) {
            problems << Tr::tr("Its tables, views or triggers are not SecondTurn's own.");
            return;
        }
        for (Rows rows = db.select("PRAGMA integrity_check(10)"); rows.next();)
            problems << rows.text();
        problems.removeAll("ok");
        if (!problems.isEmpty())
            return;
        if (const QString table = db.text("PRAGMA foreign_key_check"); !table.isEmpty())
            problems << Tr::tr("A row of the table “%1” refers to one that isn't there.").arg(table);
        if (db.integer(
                "SELECT 1 FROM judgments WHERE NOT json_valid(candidates) OR json_array_length(candidates) <> (SELECT count(*) FROM plays WHERE judgment = id)"))
            problems << Tr::tr("A judgment lacks some of its plays.");
        if (db.integer(
                "SELECT 1 FROM turns WHERE NOT json_valid(coalesce(request, '0')) UNION ALL SELECT 1 FROM queries WHERE NOT json_valid(coalesce(meta, '0')) OR NOT json_valid(coalesce(tools, '0'))"))
            problems << Tr::tr("A column that should hold JSON doesn't.");
        if (const std::optional<PackIdentity> pack = readIdentity(db).pack;
            pack && !pack->seal.isEmpty() && !hasIntactSeal(db))
            problems << Tr::tr("Its labels have changed since it was handed in.");
    });
    return problems;
}

CheckReport checkStudy(const QString& path, const JobControl& control)
{
    CheckReport report;
    std::shared_ptr<Study> study;
    try {
        study = Study::open(path, Study::Access::Read);
        study->read([&](Connection& db) {
            report.problems = fileProblems(db, control);
            if (report.problems.isEmpty())
                checkQueries(db, report, control);
            if (!report.problems.isEmpty())
                throw Damaged(QString()); // which keeps the study from being written to as it closes
        });
    } catch (const Damaged& error) {
        if (report.problems.isEmpty())
            report.problems << messageOf(error);
    } catch (const RecordError&) {
        report.problems << Tr::tr("A column that should hold JSON doesn't.");
    }
    return report;
}

} // namespace secondturn
