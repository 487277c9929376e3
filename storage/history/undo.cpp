#include "storage/history/undo.h"

#include "models/common/containers.h"
#include "models/common/tr.h"
#include "storage/history/corrections.h"
#include "storage/history/historystore.h"
#include "storage/json/columns.h"
#include "storage/json/json.h"
#include "storage/search/studyindex.h"
#include "storage/sqlite/connection.h"
#include "storage/study/identity.h"
#include "storage/tables/batch.h"
#include "storage/tables/changes.h"

namespace secondturn {

namespace {

HistoryEntry entryToUndo(Connection& db, std::optional<qint64> number)
{
    const std::vector<HistoryEntry> history = readHistory(db);
    if (!number) {
        const auto latest = std::find_if(history.rbegin(), history.rend(),
                                         [](const HistoryEntry& each) { return !each.isUndone; });
        if (latest == history.rend())
            throw Error(Tr::tr("There is no import or model job to undo."));
        return *latest;
    }
    const HistoryEntry* entry = findBy(history, &HistoryEntry::number, *number);
    if (!entry)
        throw Error(
            Tr::tr("The history has no entry %1. “secondturn imports” lists the entries.").arg(*number));
    if (entry->isUndone)
        throw Error(Tr::tr("History entry %1 has been undone already.").arg(*number));
    return *entry;
}

/** In each statement ?1 is the batch and ?2 its number in the history. */
class Undo
{
public:
    Undo(Connection& db, qint64 number)
        : m_db(db)
        , m_number(number)
        , m_batch(*db.integer("SELECT batch FROM history WHERE number = ?", {number}))
    {
    }

    void run(UndoReport& report)
    {
        const std::vector<Key> touched = m_db.integers(
            "SELECT key FROM queries WHERE batch = ?1 UNION SELECT query FROM intents WHERE batch = ?1 UNION SELECT query FROM candidates WHERE batch = ?1 "
            "UNION SELECT query FROM follow_ups WHERE batch = ?1 UNION SELECT query FROM gains WHERE batch = ?1 UNION SELECT query FROM scores WHERE batch = ?1 UNION SELECT query FROM first_looks WHERE batch = ?1 "
            "UNION SELECT query FROM judgments WHERE batch = ?1 UNION SELECT query FROM known_answers WHERE batch = ?1 UNION SELECT query FROM corrections WHERE batch = ?1 ORDER BY 1",
            {m_batch});
        hideRows();
        reviveOverruled();
        revertCorrections(m_db, m_batch);
        setAsideLaterLabels();
        report.setAside = countSetAside(m_db, m_batch);
        report.laterAdditions = countLaterAdditions();
        hideStrandedJudgments();
        freeNames();
        removeVocabulary();
        m_db.run("UPDATE history SET undone = ? WHERE number = ?",
                 {toText(QDateTime::currentDateTimeUtc()), m_number});
        markChanged(m_db, touched);
        stampStudy(m_db); // names and tags may have gone with it
    }

private:
    void hideRows()
    {
        for (const char* sql : {"UPDATE queries SET undone = ?2 WHERE batch = ?1",
                                "UPDATE intents SET undone = ?2 WHERE batch = ?1",
                                "UPDATE candidates SET undone = ?2 WHERE batch = ?1",
                                "UPDATE follow_ups SET undone = ?2 WHERE batch = ?1",
                                "UPDATE first_looks SET undone = ?2 WHERE batch = ?1",
                                "UPDATE judgments SET undone = ?2 WHERE batch = ?1 AND NOT undone"})
            m_db.run(sql, {m_batch, m_number});
        // What goes by a label's UUID must not hold for the same label when it is imported again.
        for (
            const char* sql :
            {"DELETE FROM set_aside WHERE (query, uuid) IN (SELECT query, uuid FROM judgments WHERE batch = ?1 AND undone = (SELECT number FROM history WHERE batch = ?1) UNION ALL SELECT query, uuid FROM first_looks WHERE batch = ?1)",
             "DELETE FROM overruled WHERE (query, uuid) IN (SELECT query, uuid FROM judgments WHERE batch = ?1 AND undone = (SELECT number FROM history WHERE batch = ?1) UNION ALL SELECT query, uuid FROM first_looks WHERE batch = ?1)",
             "DELETE FROM gains WHERE batch = ?1", "DELETE FROM scores WHERE batch = ?1",
             "DELETE FROM known_answers WHERE batch = ?1",
             R"(DELETE FROM rounds AS r WHERE batch = ?1 AND NOT EXISTS (SELECT 1 FROM judgments j WHERE j.query = r.query AND j.candidates = r.candidates AND NOT undone)
                AND NOT EXISTS (SELECT 1 FROM assignments a WHERE a.query = r.query AND a.candidates = r.candidates)
                AND NOT EXISTS (SELECT 1 FROM known_answers k WHERE k.query = r.query AND k.candidates = r.candidates))"})
            m_db.run(sql, {m_batch});
    }

    /** A label that lost a conflict counts again if no rival is left. */
    void reviveOverruled()
    {
        m_db.run(R"(
            DELETE FROM overruled WHERE (query, uuid) IN (
                SELECT query, uuid FROM overruled JOIN judgments l USING (query, uuid) WHERE NOT EXISTS (
                    SELECT 1 FROM judgments r WHERE (r.query, r.annotator, r.candidates) = (l.query, l.annotator, l.candidates) AND r.intent IS l.intent
                        AND NOT r.undone AND (r.query, r.uuid) NOT IN overruled AND r.uuid NOT IN (SELECT replaces FROM judgments WHERE query = r.query AND replaces NOTNULL AND NOT undone))
                UNION ALL
                SELECT query, uuid FROM overruled JOIN first_looks l USING (query, uuid) WHERE NOT EXISTS (
                    SELECT 1 FROM first_looks r WHERE (r.query, r.annotator) = (l.query, l.annotator)
                        AND NOT r.undone AND (r.query, r.uuid) NOT IN overruled AND r.uuid NOT IN (SELECT replaces FROM first_looks WHERE query = r.query AND replaces NOTNULL AND NOT undone)))
                AND query IN (SELECT query FROM judgments WHERE batch = ?1 UNION SELECT query FROM first_looks WHERE batch = ?1))",
                 {m_batch});
    }

    void setAsideLaterLabels()
    {
        m_db.run(R"(
            INSERT OR IGNORE INTO set_aside (query, uuid, candidate, batch)
            SELECT query, uuid, 0, ?1 FROM first_looks WHERE NOT undone AND query IN (SELECT key FROM queries WHERE undone = ?2)
            UNION ALL
            SELECT query, uuid, candidate, ?1 FROM first_looks JOIN first_ranks ON first_look = id
            WHERE NOT undone AND (query, candidate) IN (SELECT query, key FROM candidates WHERE undone = ?2)
            UNION ALL
            SELECT query, uuid, 0, ?1 FROM judgments j WHERE NOT undone AND (
                query IN (SELECT key FROM queries WHERE undone = ?2)
                OR EXISTS (SELECT 1 FROM intents i WHERE i.query = j.query AND i.key = j.intent AND i.undone = ?2)
                OR EXISTS (SELECT 1 FROM plays JOIN candidates c ON c.query = j.query AND c.key = candidate WHERE judgment = j.id AND c.undone = ?2)))",
                 {m_batch, m_number});
    }

    /** Those on an undone intent or candidate never count again, and must not block the same label in a new
     * import. */
    void hideStrandedJudgments()
    {
        m_db.run(R"(
            UPDATE judgments AS j SET undone = ?2 WHERE NOT undone AND query IN (SELECT query FROM set_aside WHERE batch = ?1) AND (
                EXISTS (SELECT 1 FROM intents i WHERE i.query = j.query AND i.key = j.intent AND i.undone = ?2)
                OR EXISTS (SELECT 1 FROM plays JOIN candidates c ON c.query = j.query AND c.key = candidate WHERE judgment = j.id AND c.undone = ?2)))",
                 {m_batch, m_number});
        for (
            const char* sql :
            {"DELETE FROM set_aside WHERE (query, uuid) IN (SELECT query, uuid FROM judgments WHERE undone = ?)",
             "DELETE FROM overruled WHERE (query, uuid) IN (SELECT query, uuid FROM judgments WHERE undone = ?)"})
            m_db.run(sql, {m_number});
    }

    qint64 countLaterAdditions()
    {
        return *m_db.integer(R"(
            WITH gone AS (SELECT key FROM queries WHERE undone = ?1)
            SELECT (SELECT count(*) FROM intents WHERE batch <> 0 AND NOT undone AND query IN gone)
                + (SELECT count(*) FROM candidates WHERE batch <> 0 AND NOT undone AND query IN gone)
                + (SELECT count(*) FROM follow_ups f WHERE turn = 1 AND NOT undone AND (query IN gone
                    OR EXISTS (SELECT 1 FROM intents i WHERE i.query = f.query AND i.key = f.intent AND i.undone = ?1)
                    OR EXISTS (SELECT 1 FROM candidates c WHERE c.query = f.query AND c.key = f.candidate AND c.undone = ?1))))",
                             {m_number});
    }

    /** Someone who came only with undone batches may come again as another kind of annotator. */
    void freeNames()
    {
        m_db.run(R"(
            UPDATE annotators AS a SET undone = ?2, name = name || ' (undone ' || ?2 || ')'
            WHERE NOT undone AND NOT in_team AND (batch = ?1 OR batch IN (SELECT batch FROM history WHERE undone IS NOT NULL))
                AND id NOT IN (SELECT annotator FROM judgments WHERE NOT undone UNION SELECT annotator FROM first_looks WHERE NOT undone
                    UNION SELECT annotator FROM assignments UNION SELECT annotator FROM packs UNION SELECT annotator FROM drafts))",
                 {m_batch, m_number});
    }

    /** Those of its tags, criteria and questions that nothing uses, unless a pack that has them may be out.
     */
    void removeVocabulary()
    {
        if (m_db.integer("SELECT 1 FROM packs WHERE time >= (SELECT time FROM history WHERE number = ?)",
                         {m_number}))
            return;
        const Vocabulary added = readVocabulary(m_db, m_number);
        while (!added.tags.isEmpty() && m_db.run(R"(
            DELETE FROM tags WHERE id IN (SELECT value FROM json_each(?)) AND id NOT IN (
                SELECT parent FROM tags WHERE parent IS NOT NULL
                UNION SELECT value FROM queries, json_each(gold_tags) WHERE NOT undone
                UNION SELECT value FROM first_looks, json_each(tags) WHERE NOT undone))",
                                                 {toColumn(added.tags)}) > 0) {
        }
        for (const QString& id : added.criteria)
            m_db.run(
                "DELETE FROM criteria WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM ratings JOIN judgments j ON j.id = judgment WHERE criterion = ?1 AND NOT undone)",
                {id});
        for (const QString& id : added.questions)
            m_db.run(
                "DELETE FROM questions WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM answers WHERE question = ?1)",
                {id});
    }

    Connection& m_db;
    qint64 m_number;
    qint64 m_batch;
};

/** `beforeCommit` may throw, and then nothing changes. */
void undoThen(Study& study, std::optional<qint64> number, const JobControl& control,
              const std::function<void(const UndoReport&)>& beforeCommit)
{
    refusePack(study);
    const Batch turn(study, {}); // so that no import runs meanwhile
    study.write([&](Connection& db) {
        UndoReport report{entryToUndo(db, number)};
        db.cancellably(control, [&] { Undo(db, report.entry.number).run(report); });
        report.entry.isUndone = true;
        beforeCommit(report);
    });
}

} // namespace

QString UndoReport::consequences() const
{
    QStringList sentences;
    if (!setAside.isEmpty())
        sentences
            << Tr::tr(
                   "Labels that have since been made on its data are set aside: %1. They stay in the study's file, but don't count.")
                   .arg(describe(setAside));
    if (laterAdditions > 0)
        sentences << Tr::tr(
            "Later imports and jobs added %Ln intent(s), candidate(s) or follow-up(s) to its data, and these are undone too.",
            nullptr, static_cast<int>(laterAdditions));
    return sentences.join(' ');
}

QString UndoReport::text() const
{
    return (Tr::tr("Undid history entry %1 (%2), which brought in %3.")
                .arg(QString::number(entry.number), entry.sources.join(", "), describe(entry.added)) +
            ' ' + consequences())
        .trimmed();
}

UndoNeedsForce::UndoNeedsForce(const UndoReport& report)
    : Error(Tr::tr("Undoing history entry %1 (%2) also affects later work.")
                .arg(QString::number(report.entry.number), report.entry.sources.join(", ")) +
            ' ' + report.consequences())
{
}

UndoReport previewUndo(Study& study, qint64 number, const JobControl& control)
{
    UndoReport report;
    try {
        undoThen(study, number, control, [&](const UndoReport& done) {
            report = done;
            throw UndoNeedsForce(done); // which rolls it back
        });
    } catch (const UndoNeedsForce&) {
        report.entry.isUndone = false;
    }
    return report;
}

UndoReport undoChange(Study& study, std::optional<qint64> number, bool force, const JobControl& control)
{
    UndoReport report;
    undoThen(study, number, control, [&](const UndoReport& done) {
        report = done;
        if (!force && !done.consequences().isEmpty())
            throw UndoNeedsForce(done);
    });
    tryCatchingUp(study, control);
    return report;
}

} // namespace secondturn
