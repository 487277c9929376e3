#include "storage/history/corrections.h"

#include "models/common/containers.h"
#include "models/common/tr.h"
#include "models/common/unicode.h"
#include "models/study/meta.h"
#include "storage/json/columns.h"
#include "storage/json/json.h"
#include "storage/search/studyindex.h"
#include "storage/sqlite/connection.h"
#include "storage/tables/queryloader.h"
#include "storage/tables/querywriter.h"

namespace secondturn {

namespace {

/** A column that can be corrected. Its value goes as text, which is empty for NULL. */
template <typename Part>
struct Correctable {
    const char* field;
    bool isWording;
    const char* update; // takes the value, the query and the part
    QString (*get)(const Part&);
    void (*set)(Part&, const QString&);
};

QString flagText(std::optional<bool> flag)
{
    return flag ? QString::number(*flag) : QString();
}

const Correctable<Query> queryColumns[] = {
    {"queries.text", true, "UPDATE queries SET text = ? WHERE key = ? AND ? = 0",
     [](const Query& q) { return q.text; }, [](Query& q, const QString& v) { q.text = v; }},
    {"queries.context", true, "UPDATE queries SET context = ? WHERE key = ? AND ? = 0",
     [](const Query& q) { return q.context; }, [](Query& q, const QString& v) { q.context = v; }},
    {"queries.history", true, "UPDATE queries SET history = nullif(?, '') WHERE key = ? AND ? = 0",
     [](const Query& q) { return toColumn(q.history); },
     [](Query& q, const QString& v) { q.history = messagesFromColumn(v); }},
    {"queries.tools", true, "UPDATE queries SET tools = nullif(?, '') WHERE key = ? AND ? = 0",
     [](const Query& q) { return q.tools.text; }, [](Query& q, const QString& v) { q.tools = {v}; }},
    {"queries.meta", false, "UPDATE queries SET meta = nullif(?, '') WHERE key = ? AND ? = 0",
     [](const Query& q) { return q.meta.text; }, [](Query& q, const QString& v) { q.meta = {v}; }},
    {"queries.gold_tags", false, "UPDATE queries SET gold_tags = ? WHERE key = ? AND ? = 0",
     [](const Query& q) { return toColumn(q.gold.tags); },
     [](Query& q, const QString& v) { q.gold.tags = textsFromColumn(v); }},
    {"queries.gold_ambiguous", false,
     "UPDATE queries SET gold_ambiguous = nullif(?, '') WHERE key = ? AND ? = 0",
     [](const Query& q) { return flagText(q.gold.ambiguous); },
     [](Query& q, const QString& v) {
         q.gold.ambiguous = v.isEmpty() ? std::nullopt : std::optional(v == u"1");
     }},
};

const Correctable<Intent> intentColumns[] = {
    {"intents.goal", true, "UPDATE intents SET goal = ? WHERE query = ? AND key = ?",
     [](const Intent& i) { return i.goal; }, [](Intent& i, const QString& v) { i.goal = v; }},
    {"intents.answers", true, "UPDATE intents SET answers = ? WHERE query = ? AND key = ?",
     [](const Intent& i) { return toColumn(i.answers); },
     [](Intent& i, const QString& v) { i.answers = textsFromColumn(v); }},
    {"intents.weight", false, "UPDATE intents SET weight = ? WHERE query = ? AND key = ?",
     [](const Intent& i) { return QString::number(i.weight, 'g', 17); },
     [](Intent& i, const QString& v) { i.weight = v.toDouble(); }},
    {"intents.meta", false, "UPDATE intents SET meta = nullif(?, '') WHERE query = ? AND key = ?",
     [](const Intent& i) { return i.meta.text; }, [](Intent& i, const QString& v) { i.meta = {v}; }},
};

const Correctable<Candidate> candidateColumns[] = {
    {"candidates.text", true, "UPDATE candidates SET text = ? WHERE query = ? AND key = ?",
     [](const Candidate& c) { return c.text; }, [](Candidate& c, const QString& v) { c.text = v; }},
    {"candidates.tool_calls", true,
     "UPDATE candidates SET tool_calls = nullif(?, '') WHERE query = ? AND key = ?",
     [](const Candidate& c) { return toColumn(c.toolCalls); },
     [](Candidate& c, const QString& v) { c.toolCalls = toolCallsFromColumn(v); }},
    {"candidates.kind", false, "UPDATE candidates SET kind = ? WHERE query = ? AND key = ?",
     [](const Candidate& c) { return idOf(c.kind); },
     [](Candidate& c, const QString& v) { c.kind = fromId<Kind>(v).value_or(c.kind); }},
    {"candidates.kind_guessed", false, "UPDATE candidates SET kind_guessed = ? WHERE query = ? AND key = ?",
     [](const Candidate& c) { return flagText(c.kindGuessed); },
     [](Candidate& c, const QString& v) { c.kindGuessed = v == u"1"; }},
    {"candidates.meta", false, "UPDATE candidates SET meta = nullif(?, '') WHERE query = ? AND key = ?",
     [](const Candidate& c) { return c.meta.text; }, [](Candidate& c, const QString& v) { c.meta = {v}; }},
};

/** Calls `use` with the column that is called `field` and, if `query` has it, the part with this key. */
template <typename Use>
void withColumn(const QString& field, Query& query, Key part, Use use)
{
    const auto among = [&](const auto& columns, auto* found) {
        for (const auto& column : columns) {
            if (field == QLatin1String(column.field))
                use(column, found);
        }
    };
    among(queryColumns, &query);
    among(intentColumns, findBy(query.intents, &Intent::key, part));
    among(candidateColumns, findBy(query.candidates, &Candidate::key, part));
}

struct Correction {
    Key query = 0;
    Key part = wholeQuery;
    QString field;
    QString before;
    QString after;
    bool isWording = false;
    bool setsLabelsAside = false;
};

/** Visits the batch's corrections a query at a time. */
void eachCorrected(Connection& db, qint64 batch,
                   const std::function<void(Key, const std::vector<Correction>&)>& visit)
{
    for (const Key query :
         db.integers("SELECT DISTINCT query FROM corrections WHERE batch = ? ORDER BY 1", {batch})) {
        std::vector<Correction> all;
        for (
            Rows rows = db.select(
                "SELECT part, field, before, after, wording_before IS NOT NULL, wording_before IS NOT NULL AND NOT keeps_labels FROM corrections WHERE query = ? AND batch = ?",
                {query, batch});
            rows.next();)
            all.push_back({query, rows.integer(), rows.text(), rows.text(), rows.text(), rows.boolean(),
                           rows.boolean()});
        visit(query, all);
    }
}

void write(Connection& db, const Correction& correction, const QString& value)
{
    if (correction.field == u"queries.text") {
        db.run(
            "UPDATE first_looks SET spans_in = (SELECT text FROM queries WHERE key = ?1) WHERE query = ?1 AND spans <> '[]' AND spans_in IS NULL AND batch <= (SELECT id FROM last_batch)",
            {correction.query});
    }
    Query none;
    withColumn(correction.field, none, correction.part, [&](const auto& column, const auto*) {
        db.run(column.update, {value, correction.query, correction.part});
    });
}

/** The labels on the parts whose meaning changes. Unfinished tasks on them start afresh. */
std::vector<SetAside> reopen(Connection& db, const std::vector<Correction>& corrections)
{
    std::vector<SetAside> labels;
    std::optional<LabelledQuery> labelled;
    for (const Correction& each : corrections) {
        if (!each.setsLabelsAside)
            continue;
        if (!labelled)
            labelled = QueryLoader(db, QueryLoader::Detail::NoDialogues, View::Whole).load(each.query);
        std::ranges::copy(labelsOn(each.part, labelled->firstLooks, labelled->judgments),
                          std::back_inserter(labels));
        db.run(
            "DELETE FROM drafts WHERE query = ?1 AND (?2 IN (0, intent) OR ?2 IN (SELECT value FROM json_each(candidates)))",
            {each.query, each.part});
    }
    return labels;
}

/** What a value becomes when its correction is undone. Meta and tags may have gained more since, which stays.
 */
QString valueAfterUndoing(Connection& db, qint64 batch, const Correction& correction, const QString& now,
                          const Query& query)
{
    if (correction.field.endsWith(".meta")) {
        const auto without = [&](const QString& meta) {
            return withChangeUndone({meta}, {correction.before}, {correction.after}).text;
        };
        // Or undoing one of the later corrections would bring it back.
        for (
            const qint64 later : db.integers(
                "SELECT id FROM corrections WHERE query = ?1 AND part = ?2 AND field = ?3 AND id > (SELECT id FROM corrections WHERE query = ?1 AND batch = ?4 AND part = ?2 AND field = ?3)",
                {correction.query, correction.part, correction.field, batch}))
            db.run("UPDATE corrections SET before = ?, after = ? WHERE id = ?",
                   {without(db.text("SELECT before FROM corrections WHERE id = ?", {later})),
                    without(db.text("SELECT after FROM corrections WHERE id = ?", {later})), later});
        return without(now);
    }
    if (now != correction.after && correction.field == u"queries.gold_tags") {
        QStringList tags = textsFromColumn(now);
        const QStringList before = textsFromColumn(correction.before);
        const QStringList after = textsFromColumn(correction.after);
        tags.removeIf([&](const QString& tag) { return after.contains(tag) && !before.contains(tag); });
        return toColumn(tags);
    }
    if (const std::optional<qint64> later = db.integer(
            "SELECT max(number) FROM corrections JOIN history USING (batch) WHERE query = ? AND part = ? AND (field = ? OR (? AND wording_before IS NOT NULL)) AND batch > ? AND undone IS NULL",
            {correction.query, correction.part, correction.field, correction.isWording, batch}))
        throw Error(
            Tr::tr("History entry %1 corrected the same text of the query “%2” again. Undo that entry first.")
                .arg(*later)
                .arg(excerpt(query.id)));
    return correction.before;
}

} // namespace

void noteCorrections(Connection& db, qint64 batch, const Query& before, const Query& after, bool keepsLabels)
{
    const auto note = [&](const auto& columns, Key part, const auto& old, const auto& now) {
        for (const auto& column : columns) {
            const QString value = column.get(now);
            if (const QString was = column.get(old); was != value)
                db.run(
                    "INSERT INTO corrections (batch, query, part, field, before, after, wording_before, wording_after, keeps_labels) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) "
                    "ON CONFLICT DO UPDATE SET after = excluded.after, wording_after = excluded.wording_after",
                    {batch, before.key, part, column.field, was, value,
                     nullIfEmpty(column.isWording ? wordingOf(before, part) : QString()),
                     nullIfEmpty(column.isWording ? wordingOf(after, part) : QString()), keepsLabels});
        }
    };
    note(queryColumns, wholeQuery, before, after);
    for (const Intent& intent : before.intents)
        note(intentColumns, intent.key, intent, *after.intent(intent.key));
    for (const Candidate& candidate : before.candidates)
        note(candidateColumns, candidate.key, candidate, *after.candidate(candidate.key));
}

void overlayCorrections(Connection& db, qint64 batch, Query& query)
{
    for (Rows rows = db.select("SELECT part, field, after FROM corrections WHERE query = ? AND batch = ?",
                               {query.key, batch});
         rows.next();) {
        const Key part = rows.integer();
        withColumn(rows.text(), query, part, [&](const auto& column, auto* found) {
            if (found)
                column.set(*found, rows.text());
        });
    }
}

void applyCorrections(Connection& db, qint64 batch)
{
    db.run("DELETE FROM corrections WHERE batch = ? AND before = after", {batch});
    std::vector<Key> reopened;
    eachCorrected(db, batch, [&](Key query, const std::vector<Correction>& corrections) {
        const std::vector<SetAside> labels = reopen(db, corrections);
        for (const SetAside& label : labels)
            QueryWriter(db, batch).setAside(query, label);
        if (!labels.empty())
            reopened.push_back(query);
        for (const Correction& each : corrections) {
            write(db, each, each.after);
            // A practice task stays one, or the labels of those who saw its answer would begin to count.
            if (each.setsLabelsAside)
                db.run(
                    "UPDATE known_answers SET set_aside = ?3 WHERE query = ?1 AND purpose = 'check' AND set_aside IS NULL AND batch <> ?3 AND (?2 IN (0, intent) OR ?2 IN (SELECT value FROM json_each(candidates)))",
                    {query, each.part, batch});
        }
    });
    markChanged(db, reopened);
}

void correctMeta(Connection& db, qint64 batch, const Query& query, const OpaqueJson& meta)
{
    Query after = query;
    after.meta = meta;
    noteCorrections(db, batch, query, after, true);
    write(db, {query.key, wholeQuery, "queries.meta"}, meta.text);
}

void revertCorrections(Connection& db, qint64 batch)
{
    const QueryLoader loader(db, QueryLoader::Detail::NoDialogues, View::Whole);
    eachCorrected(db, batch, [&](Key key, const std::vector<Correction>& corrections) {
        std::vector<SetAside> older;
        for (Rows rows = db.select("SELECT uuid, candidate FROM set_aside WHERE query = ? AND batch = ?",
                                   {key, batch});
             rows.next();)
            older.push_back({QUuid(rows.text()), rows.integer()});
        db.run("DELETE FROM set_aside WHERE query = ? AND batch = ?", {key, batch});
        for (const SetAside& label : reopen(db, corrections)) {
            if (!contains(older, label))
                QueryWriter(db, batch).setAside(key, label);
        }
        Query query = loader.load(key).query;
        for (const Correction& each : corrections) {
            withColumn(each.field, query, each.part, [&](const auto& column, const auto* found) {
                if (found)
                    write(db, each, valueAfterUndoing(db, batch, each, column.get(*found), query));
            });
        }
    });
    db.run("UPDATE known_answers SET set_aside = NULL WHERE set_aside = ?", {batch});
}

std::vector<Rewording> readRewordings(Connection& db, Key query)
{
    std::vector<Rewording> rewordings;
    for (
        Rows rows = db.select(
            "SELECT DISTINCT batch, part, wording_before, wording_after, keeps_labels, undone IS NOT NULL FROM corrections JOIN history USING (batch) WHERE query = ? AND wording_before IS NOT NULL ORDER BY batch",
            {query});
        rows.next();)
        rewordings.push_back(
            {rows.integer(), rows.integer(), rows.text(), rows.text(), rows.boolean(), rows.boolean()});
    return rewordings;
}

} // namespace secondturn
