#include "storage/study/rescue.h"

#include "models/common/tr.h"
#include "models/study/history.h"
#include "models/study/labelrules.h"
#include "storage/files/newfile.h"
#include "storage/history/surgery.h"
#include "storage/json/draftjson.h"
#include "storage/sqlite/connection.h"
#include "storage/study/identity.h"
#include "storage/study/migration.h"
#include "storage/study/salvage.h"
#include "storage/study/schema.h"
#include "storage/tables/queryloader.h"
#include "storage/tables/questionstore.h"
#include "storage/tables/setupstore.h"

namespace secondturn {

namespace {

/** Makes the salvaged rows of a study fit together again. */
class Mender
{
public:
    Mender(Connection& db, const Salvage& salvage)
        : m_db(db)
        , m_salvage(salvage)
    {
    }

    void run(const JobControl& control)
    {
        mendSetup();
        dropIncompleteLabels();
        standInForLostParts();
        const Key last = QueryLoader(m_db).lastKey();
        for (Key query = 1; query <= last; ++query) {
            control.report(query, last);
            if (!isSound(query))
                mendQuery(query);
        }
        for (const qint64 draft : m_db.integers("SELECT id FROM drafts")) {
            if (!holds([&] {
                    return draftFromJson({}, m_db.text("SELECT state FROM drafts WHERE id = ?", {draft}))
                               .seconds >= 0;
                }))
                m_db.run("DELETE FROM drafts WHERE id = ?", {draft});
        }
        dropOrphans();
        tidyUp(m_db);
    }

private:
    static bool holds(const std::function<bool()>& test)
    {
        try {
            return test();
        } catch (const Error&) {
            return false;
        }
    }

    void mendSetup()
    {
        if (m_salvage.unreadableTables.contains("batches"))
            m_db.runScript(R"(
                INSERT OR IGNORE INTO batches (id, files, finished)
                SELECT max(batch), '[]', strftime('%Y-%m-%dT%H:%M:%fZ') FROM (SELECT batch FROM queries UNION SELECT batch FROM intents UNION SELECT batch FROM candidates
                    UNION SELECT batch FROM follow_ups UNION SELECT batch FROM first_looks UNION SELECT batch FROM judgments UNION SELECT batch FROM assignments UNION SELECT batch FROM history)
                HAVING max(batch) > 0)");
        m_db.run("UPDATE tags SET parent = NULL WHERE parent NOT IN (SELECT id FROM tags)");
        if (!holds([this] { return readQuestions(m_db).size() <= mostStudyQuestions; }))
            m_db.run("DELETE FROM questions");
        if (Identity identity = readIdentity(m_db); identity.study.isNull() || identity.secret.isEmpty()) {
            StudySetup setup = readStoredSetup(m_db);
            setup.counted = {};
            writeSetup(m_db, setup);
            writeIdentity(m_db,
                          {QUuid::createUuid(), QUuid::createUuid().toString(QUuid::Id128), identity.pack});
        }
        breakSeal(m_db);
    }

    void dropIncompleteLabels()
    {
        m_db.runScript(R"(
            DELETE FROM judgments WHERE NOT json_valid(candidates) OR json_array_length(candidates) <> (SELECT count(*) FROM plays WHERE judgment = id);
            UPDATE turns SET request = NULL WHERE NOT json_valid(coalesce(request, '0'));
            UPDATE queries SET meta = NULL WHERE NOT json_valid(coalesce(meta, '0'));
            UPDATE queries SET tools = NULL WHERE NOT json_valid(coalesce(tools, '0')))");
        unlinkLostRevisions();
    }

    void unlinkLostRevisions()
    {
        m_db.runScript(R"(
            UPDATE judgments AS l SET replaces = NULL WHERE replaces IS NOT NULL AND NOT EXISTS (SELECT 1 FROM judgments e WHERE e.query = l.query AND e.uuid = l.replaces);
            UPDATE first_looks AS l SET replaces = NULL WHERE replaces IS NOT NULL AND NOT EXISTS (SELECT 1 FROM first_looks e WHERE e.query = l.query AND e.uuid = l.replaces))");
    }

    /** A label needs its annotator, query, intent and candidates. Its query is withdrawn, so that nobody is
     * shown a stand-in. */
    void standInForLostParts()
    {
        m_db.runScript(R"(
            INSERT INTO annotators (id, batch, name, kind, excluded)
            SELECT annotator, 0, 'lost-' || annotator, 'person', 0 FROM (SELECT annotator FROM judgments UNION SELECT annotator FROM first_looks)
            WHERE annotator NOT IN (SELECT id FROM annotators);

            WITH RECURSIVE keys(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM keys WHERE n < (
                SELECT max(key) FROM (SELECT key FROM queries UNION ALL SELECT query FROM judgments UNION ALL SELECT query FROM first_looks)))
            INSERT OR IGNORE INTO queries (key, batch, dataset, id, gold_tags, text, context)
            SELECT n, 0, 'lost', n, '[]', '', '' FROM keys WHERE EXISTS (SELECT 1 FROM queries UNION ALL SELECT 1 FROM judgments UNION ALL SELECT 1 FROM first_looks);

            INSERT OR IGNORE INTO intents (batch, query, key, id, weight, goal, answers)
            SELECT 0, query, intent, 'lost-' || intent, 1, '(lost)', '[]' FROM judgments WHERE intent IS NOT NULL;

            INSERT OR IGNORE INTO candidates (batch, query, key, id, system, kind, kind_guessed, derived, text)
            SELECT 0, query, candidate, 'lost-' || candidate, 'lost', 'answer', 1, 0, '(lost)' FROM (
                SELECT query, candidate FROM judgments JOIN plays ON judgment = id UNION SELECT query, candidate FROM first_looks JOIN first_ranks ON first_look = id);

            UPDATE queries SET withdrawn = 1 WHERE NOT undone AND (text = '' OR key IN (
                SELECT query FROM intents WHERE id = 'lost-' || key UNION SELECT query FROM candidates WHERE id = 'lost-' || key));
            -- Long enough for the words that were marked in it.
            UPDATE queries SET text = printf('%-*s', (SELECT coalesce(max(value ->> 1), 0) FROM first_looks, json_each(iif(json_valid(spans), spans, '[]')) WHERE query = queries.key), '(lost)')
            WHERE text = '' AND NOT undone;

            DELETE FROM rounds AS r WHERE NOT json_valid(candidates) OR EXISTS (
                SELECT 1 FROM json_each(r.candidates) WHERE NOT EXISTS (SELECT 1 FROM candidates c WHERE c.query = r.query AND c.key = value));
            DELETE FROM known_answers AS r WHERE NOT json_valid(candidates) OR EXISTS (
                SELECT 1 FROM json_each(r.candidates) WHERE NOT EXISTS (SELECT 1 FROM candidates c WHERE c.query = r.query AND c.key = value)))");
        dropOrphans();
    }

    void dropOrphans()
    {
        m_db.runScript(R"(
            DELETE FROM plays WHERE judgment NOT IN (SELECT id FROM judgments);
            DELETE FROM turns AS r WHERE NOT EXISTS (SELECT 1 FROM plays p WHERE p.judgment = r.judgment AND p.candidate = r.candidate);
            DELETE FROM ratings AS r WHERE NOT EXISTS (SELECT 1 FROM plays p WHERE p.judgment = r.judgment AND p.candidate = r.candidate);
            DELETE FROM first_ranks WHERE first_look NOT IN (SELECT id FROM first_looks);
            DELETE FROM packs WHERE annotator NOT IN (SELECT id FROM annotators))");
        for (bool found = true; found;) { // a row that goes may leave others without their parent
            const QStringList deletions = m_db.texts(
                R"(SELECT 'DELETE FROM ' || "table" || ' WHERE rowid = ' || rowid FROM pragma_foreign_key_check WHERE rowid IS NOT NULL)");
            m_db.runScript(deletions.join(';'));
            found = !deletions.isEmpty();
        }
    }

    bool isSound(Key query)
    {
        return holds([&] {
            return brokenRules(QueryLoader(m_db, QueryLoader::Detail::Everything, View::Whole).load(query))
                .isEmpty();
        });
    }

    /** Rows that were read but hold nonsense are found by hiding every label, and letting them in again one
     * by one. */
    void mendQuery(Key query)
    {
        constexpr qint64 hidden = qint64(1) << 40; // a batch that no reader sees
        for (const char* sql : {"UPDATE first_looks SET batch = batch + ?2 WHERE query = ?1",
                                "UPDATE judgments SET batch = batch + ?2 WHERE query = ?1"})
            m_db.run(sql, {query, hidden});
        for (const char* sql :
             {"DELETE FROM known_answers WHERE query = ?", "DELETE FROM rounds WHERE query = ?",
              "DELETE FROM follow_ups WHERE query = ?",
              "UPDATE queries SET withdrawn = 1, history = NULL, gold_tags = '[]' WHERE key = ?",
              "UPDATE intents SET answers = '[]' WHERE query = ?",
              "UPDATE candidates SET kind = 'answer', kind_guessed = 1, tool_calls = NULL WHERE query = ?"}) {
            if (!isSound(query))
                m_db.run(sql, {query});
        }
        for (const char* table : {"first_looks", "judgments"}) {
            const bool isLook = table == std::string_view("first_looks");
            for (const qint64 id :
                 m_db.integers(isLook ? "SELECT id FROM first_looks WHERE query = ? ORDER BY id"
                                      : "SELECT id FROM judgments WHERE query = ? ORDER BY id",
                               {query})) {
                const auto change = [&](const char* sql) { m_db.runScript(QString(sql).arg(table).arg(id)); };
                change("UPDATE %1 SET batch = batch - (1 << 40) WHERE id = %2");
                if (!isSound(query))
                    change("UPDATE %1 SET replaces = NULL WHERE id = %2");
                if (!isSound(query))
                    change("DELETE FROM %1 WHERE id = %2");
            }
        }
    }

    Connection& m_db;
    const Salvage& m_salvage;
};

} // namespace

QStringList RescueReport::describe(const QString& output) const
{
    QStringList lines{Tr::tr("Wrote %1. Saved judgments, with their revisions: %L2. First looks: %L3.")
                          .arg(output)
                          .arg(judgments)
                          .arg(firstLooks)};
    if (isWhole())
        lines << Tr::tr("Every row could be read, so nothing is lost.");
    if (lostJudgments + lostFirstLooks > 0)
        lines << Tr::tr("Could not be saved: at least %1. Where a revision is lost, an earlier one counts.")
                     .arg(secondturn::describe(SetAsideCounts{lostJudgments, lostFirstLooks}));
    if (isLossUnknown)
        lines << Tr::tr("The damage also hides how many labels there were, so any number may be missing.");
    if (incompleteQueries > 0)
        lines << Tr::tr(
            "The text of %Ln query(s), or of an intent or a candidate in them, is lost. They are withdrawn, and keep their labels.",
            nullptr, static_cast<int>(incompleteQueries));
    if (!unreadableTables.isEmpty())
        lines
            << Tr::tr(
                   "These tables could not be read in full: %1. A backup or the packs may hold what is missing.")
                   .arg(unreadableTables.join(", "));
    if (unreadableTables.contains("set_aside") || unreadableTables.contains("overruled"))
        lines << Tr::tr("Some labels that were set aside or overruled may count again.");
    return lines;
}

RescueReport rescueStudy(const QString& damaged, const QString& output, const JobControl& control)
{
    NewFile file(output);
    const Salvage salvage = salvageRows(damaged, file.draftPath(), control.part(0, 0.4));
    RescueReport report{.unreadableTables = salvage.unreadableTables};
    report.isLossUnknown =
        std::ranges::any_of(QStringList{"judgments", "first_looks"}, [&](const QString& table) {
            return salvage.unreadableTables.contains(table) && !salvage.rowsThere.contains(table);
        });
    {
        Connection db(file.draftPath(), Connection::Mode::Write);
        migrate(db, schemaScripts());
        const auto known = [&](const char* table, const char* ids) {
            return std::max(salvage.rowsThere.contains(table) ? salvage.rowsThere.at(table) : 0,
                            *db.integer(ids));
        };
        const qint64 judgments = known(
            "judgments", "SELECT count(*) FROM (SELECT id FROM judgments UNION SELECT judgment FROM plays)");
        const qint64 firstLooks = known(
            "first_looks",
            "SELECT count(*) FROM (SELECT id FROM first_looks UNION SELECT first_look FROM first_ranks)");
        const qint64 withdrawn = *db.integer("SELECT count(*) FROM queries WHERE withdrawn");
        db.runScript("PRAGMA foreign_keys = OFF");
        operateOn(db, [&] { Mender(db, salvage).run(control.part(0.4, 0.7)); });
        report.judgments = db.rowsIn("judgments");
        report.firstLooks = db.rowsIn("first_looks");
        report.lostJudgments = judgments - report.judgments;
        report.lostFirstLooks = firstLooks - report.firstLooks;
        report.incompleteQueries = *db.integer("SELECT count(*) FROM queries WHERE withdrawn") - withdrawn;
    }
    reindex(file.draftPath(), control.part(0.7, 1));
    file.publish();
    return report;
}

} // namespace secondturn
