#include "storage/history/erase.h"

#include "models/common/containers.h"
#include "models/common/tr.h"
#include "models/study/writtenresponses.h"
#include "storage/analysis/tallycache.h"
#include "storage/files/newfile.h"
#include "storage/history/nameeraser.h"
#include "storage/history/surgery.h"
#include "storage/json/columns.h"
#include "storage/json/json.h"
#include "storage/sqlite/connection.h"
#include "storage/study/identity.h"
#include "storage/tables/annotatorstore.h"
#include "storage/tables/batch.h"
#include "storage/tables/queryloader.h"
#include "storage/tables/querywriter.h"
#include "storage/tables/setupstore.h"

namespace secondturn {

namespace {

EraseReport sizeOf(Connection& db)
{
    return {*db.integer("SELECT count(*) FROM queries WHERE text <> ''"), db.rowsIn("candidates"),
            db.rowsIn("judgments"), db.rowsIn("first_looks")};
}

EraseReport erasedCopy(const Study& study, const QString& output, const JobControl& control,
                       const std::function<void(Connection&, EraseReport&)>& erase)
{
    refusePack(study);
    NewFile file(output);
    study.verify(control);
    study.copyTo(file.draftPath(), control.part(0, 0.2));
    sweepDeadBatch(*Study::open(file.draftPath()), control);
    EraseReport report;
    {
        Connection copy(file.draftPath(), Connection::Mode::Write);
        const EraseReport before = sizeOf(copy);
        copy.cancellably(control, [&] {
            operateOn(copy, [&] {
                erase(copy, report);
                tidyUp(copy);
            });
            copy.runScript("VACUUM"); // which leaves nothing behind in free space
        });
        const EraseReport after = sizeOf(copy);
        report = {before.queries - after.queries,
                  before.candidates - after.candidates,
                  before.judgments - after.judgments,
                  before.firstLooks - after.firstLooks,
                  report.keptTexts,
                  report.mentions};
    }
    reindex(file.draftPath(), control.part(0.5, 1));
    file.publish();
    TallyCache::remove(readIdentity(study).study); // which holds names, and the starts of some queries
    return report;
}

/** Deletes the intents and responses that only `name` wrote, unless others have labelled them. Returns how
 * many stay. */
qint64 eraseWrittenTexts(Connection& db, LabelledQuery labelled, const QString& name)
{
    const Query& query = labelled.query;
    std::vector<Key> own;
    for (const Intent& intent : query.intents) {
        if (intent.author == name)
            own.push_back(intent.key);
    }
    for (const Candidate& candidate : query.candidates) {
        if (writersOf(labelled, {query.key, {}, {candidate.key}}) == QStringList{name})
            own.push_back(candidate.key);
    }
    std::erase_if(labelled.firstLooks, [&](const FirstLook& look) { return look.annotator.name == name; });
    std::erase_if(labelled.judgments,
                  [&](const Judgment& judgment) { return judgment.annotator.name == name; });
    const auto kept = std::erase_if(own, [&](Key part) {
        return std::ranges::any_of(labelled.firstLooks,
                                   [&](const FirstLook& look) {
                                       return contains(look.shown, part) || look.ranks.contains(part);
                                   }) ||
               std::ranges::any_of(labelled.judgments, [&](const Judgment& judgment) {
                   return judgment.intent == part || judgment.play(part);
               });
    });
    deleteParts(db, query.key, own);
    return static_cast<qint64>(kept);
}

/** Keys must stay consecutive, so an empty row is left in the query's place. */
void eraseQuery(Connection& db, Key query)
{
    for (
        const char* sql :
        {"DELETE FROM judgments WHERE query = ?", "DELETE FROM first_looks WHERE query = ?",
         "DELETE FROM follow_ups WHERE query = ?", "DELETE FROM gains WHERE query = ?",
         "DELETE FROM scores WHERE query = ?", "DELETE FROM rounds WHERE query = ?",
         "DELETE FROM assignments WHERE query = ?", "DELETE FROM known_answers WHERE query = ?",
         "DELETE FROM drafts WHERE query = ?", "DELETE FROM corrections WHERE query = ?",
         "DELETE FROM leases WHERE query = ?", "DELETE FROM bookmarks WHERE query = ?",
         "DELETE FROM intents WHERE query = ?", "DELETE FROM candidates WHERE query = ?",
         "UPDATE queries SET (batch, undone, withdrawn, dataset, id, gold_ambiguous, gold_tags, text, context, history, tools, meta) = (0, -1, 0, '', key, NULL, '[]', '', '', NULL, NULL, NULL) WHERE key = ?"})
        db.run(sql, {query});
}

/** Makes the stored rows what a reader would see, but with the labels that are only set aside. */
void eraseHiddenParts(Connection& db, const LabelledQuery& whole)
{
    const Key query = whole.query.key;
    LabelledQuery left = whole;
    left.tombstones.setAside.clear();
    applyTombstones(left, View::Standing);

    QStringList uuids;
    for (const FirstLook& look : left.firstLooks) {
        uuids << toText(look.revision.uuid);
        db.run(
            "UPDATE first_looks SET replaces = ?, spans = ?, spans_in = NULL WHERE query = ? AND uuid = ?",
            {nullIfEmpty(toText(look.revision.replaces)), toColumn(look.tagging.spans), query, uuids.back()});
    }
    for (const Judgment& judgment : left.judgments) {
        uuids << toText(judgment.revision.uuid);
        db.run("UPDATE judgments SET replaces = ?, candidates = ? WHERE query = ? AND uuid = ?",
               {nullIfEmpty(toText(judgment.revision.replaces)), toColumn(judgment.candidates()), query,
                uuids.back()});
    }
    LabelledQuery standing = whole;
    applyTombstones(standing, View::Standing);
    for (const Judgment& judgment : standing.judgments) {
        if (judgment.revision.overruled) // by a label whose task has shrunk to the same
            QueryWriter(db, 0).overrule(query, judgment.revision.uuid);
    }
    for (
        const char* sql :
        {"DELETE FROM judgments WHERE query = ? AND (undone OR uuid NOT IN (SELECT value FROM json_each(?)))",
         "DELETE FROM first_looks WHERE query = ? AND (undone OR uuid NOT IN (SELECT value FROM json_each(?)))"})
        db.run(sql, {query, toColumn(uuids)});
    for (const Assignment& assignment : QueryLoader(db).assignmentsOf(left))
        db.run("UPDATE assignments SET candidates = ? WHERE id = ?",
               {toColumn(assignment.task.candidates), assignment.id});

    deleteParts(db, query, whole.tombstones.undoneParts);
    deleteParts(db, query, whole.tombstones.withdrawnCandidates);
    if (whole.tombstones.hidesParts()) {
        db.run("DELETE FROM rounds WHERE query = ?", {query}); // and they are written again in their order
        db.run("DELETE FROM known_answers WHERE query = ? AND set_aside IS NULL", {query});
        QueryWriter(db, 0).add(query, {.rounds = left.rounds, .knownAnswers = left.knownAnswers});
    }
    for (const Candidate& candidate : whole.query.candidates) {
        if (!findBy(left.query.candidates, &Candidate::system,
                    candidate.system)) // meta may hold its row's values
            db.run(
                "UPDATE queries SET meta = json_remove(meta, (SELECT fullkey FROM json_each(meta) m WHERE m.key = ?2)) WHERE key = ?1 AND EXISTS (SELECT 1 FROM json_each(meta) m WHERE m.key = ?2 AND m.type = 'object')",
                {query, candidate.system});
    }
}

} // namespace

QStringList EraseReport::describe(const QString& output) const
{
    QStringList lines{
        Tr::tr(
            "Wrote %1. Erased queries: %L2. Candidates: %L3. Judgments, with their revisions: %L4. First looks: %L5.")
            .arg(output)
            .arg(queries)
            .arg(candidates)
            .arg(judgments)
            .arg(firstLooks)};
    if (keptTexts > 0)
        lines << Tr::tr(
            "Others have labelled %Ln intent(s) or response(s) that this annotator wrote. These stay, without the name.",
            nullptr, static_cast<int>(keptTexts));
    if (mentions > 0)
        lines << Tr::tr(
            "The name also occurs in %Ln text(s) of the data or of others' dialogues, which were left as they are. Search for it in Browse.",
            nullptr, static_cast<int>(mentions));
    return lines << Tr::tr(
               "The study itself, its backups, packs and exports are unchanged. Delete those that you must not keep.");
}

EraseReport eraseAnnotator(const Study& study, const QString& typed, const QString& output,
                           const JobControl& control)
{
    QString name;
    std::vector<qint64> rows;
    study.read([&](Connection& db) {
        name = knownSpelling(db, typed);
        rows = db.integers(
            "SELECT id FROM annotators WHERE name = ?1 OR name = ?1 || ' (undone ' || undone || ')'", {name});
        if (rows.empty())
            annotatorNamed(db, name); // which says that there is none
    });
    return erasedCopy(study, output, control, [&](Connection& db, EraseReport& report) {
        const QueryLoader loader(db, QueryLoader::Detail::NoDialogues, View::Whole);
        for (const qint64 row : rows) {
            const QString stored = db.text("SELECT name FROM annotators WHERE id = ?", {row});
            for (
                const Key query : db.integers(
                    "SELECT query FROM judgments WHERE annotator = ?1 UNION SELECT query FROM first_looks WHERE annotator = ?1 UNION SELECT query FROM intents WHERE author = ?2",
                    {row, name}))
                report.keptTexts += eraseWrittenTexts(db, loader.load(query), stored);
            for (const char* sql :
                 {"DELETE FROM judgments WHERE annotator = ?", "DELETE FROM first_looks WHERE annotator = ?",
                  "DELETE FROM assignments WHERE annotator = ?", "DELETE FROM drafts WHERE annotator = ?",
                  "DELETE FROM packs WHERE annotator = ?",
                  "DELETE FROM settings WHERE name = 'accepted_flags:' || ?",
                  "DELETE FROM annotators WHERE id = ?"})
                db.run(sql, {row});
        }
        db.run("UPDATE intents SET author = ? WHERE author = ?", {NameEraser::standIn, name});
        db.run(
            "UPDATE known_answers SET author = ?, ruling = json_set(ruling, '$.note', '') WHERE author = ?",
            {NameEraser::standIn, name});
        StudySetup setup = readStoredSetup(db);
        setup.counted.names.removeAll(name);
        writeSetup(db, setup);
        NameEraser eraser(db, name);
        eraser.run();
        report.mentions = eraser.mentions();
    });
}

EraseReport eraseWithdrawn(const Study& study, const QString& output, const JobControl& control)
{
    return erasedCopy(study, output, control, [&](Connection& db, EraseReport&) {
        const std::vector<Key> touched = db.integers(
            "SELECT key FROM queries WHERE undone > 0 OR withdrawn UNION SELECT query FROM candidates WHERE undone OR withdrawn UNION SELECT query FROM intents WHERE undone "
            "UNION SELECT query FROM follow_ups WHERE undone UNION SELECT query FROM judgments WHERE undone UNION SELECT query FROM first_looks WHERE undone "
            "UNION SELECT query FROM corrections JOIN history USING (batch) WHERE undone IS NOT NULL");
        if (touched.empty())
            throw Error(Tr::tr("Nothing is withdrawn or undone, so no file was made."));
        db.run(
            "UPDATE turns SET messages = (SELECT messages FROM follow_ups WHERE position = follow_up), follow_up = NULL WHERE follow_up IN (SELECT position FROM follow_ups f WHERE undone "
            "OR EXISTS (SELECT 1 FROM intents i WHERE i.query = f.query AND i.key = f.intent AND i.undone))");
        const QueryLoader loader(db, QueryLoader::Detail::NoDialogues, View::Whole);
        for (const Key query : touched) {
            const LabelledQuery whole = loader.load(query);
            whole.tombstones.hidesQuery() ? eraseQuery(db, query) : eraseHiddenParts(db, whole);
        }
        db.runScript(R"(
            DELETE FROM follow_ups WHERE undone;
            DELETE FROM corrections WHERE batch IN (SELECT batch FROM history WHERE undone IS NOT NULL);
            UPDATE history SET sources = '[]', vocabulary = '{}' WHERE undone IS NOT NULL OR (kind = 'edit' AND batch NOT IN (SELECT batch FROM corrections));
            UPDATE batches SET files = '[]' WHERE id IN (SELECT batch FROM history WHERE undone IS NOT NULL);
            DELETE FROM annotators WHERE undone;
            DELETE FROM continuers WHERE system <> '' AND system NOT IN (SELECT system FROM candidates))");
    });
}

} // namespace secondturn
