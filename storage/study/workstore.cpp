#include "storage/study/workstore.h"

#include "models/common/containers.h"
#include "models/protocol/taskplan.h"
#include "storage/json/columns.h"
#include "storage/json/draftjson.h"
#include "storage/sqlite/connection.h"
#include "storage/study/annotatorstore.h"
#include "storage/study/queryloader.h"
#include "storage/study/querywriter.h"
#include "storage/study/setupstore.h"

namespace secondturn {

namespace {

Task readTask(Rows& rows)
{
    return {rows.integer(), rows.maybe(&Rows::integer), keysFromColumn(rows.text())};
}

TaskProgress progressOf(const LabelledQuery& labelled, const Protocol& protocol, const QString& annotator)
{
    const qint64 total = std::ssize(plannedTasks(labelled, protocol));
    return {total - std::ssize(openTasks(labelled, protocol, annotator)), total};
}

} // namespace

WorkStore::WorkStore(std::shared_ptr<Study> study, const QString& person)
    : m_study(std::move(study))
    , m_annotator(addPerson(*m_study, person))
{
    m_study->read([this](Connection& db) {
        m_row = *db.integer("SELECT id FROM annotators WHERE name = ?", {m_annotator.name});
    });
}

std::vector<Task> WorkStore::draftedTasks() const
{
    std::vector<Task> tasks;
    m_study->read([&](Connection& db) {
        for (Rows rows = db.select(
                 "SELECT query, intent, candidates FROM drafts WHERE annotator = ? ORDER BY id DESC",
                 {m_row});
             rows.next();)
            tasks.push_back(readTask(rows));
    });
    return tasks;
}

std::optional<TaskSession> WorkStore::resume()
{
    const std::vector<Task> drafted = draftedTasks();
    return drafted.empty() ? next() : open(drafted.front());
}

std::optional<Task> WorkStore::nextByDisagreement()
{
    std::vector<Task> tasks;
    m_study->read([&](Connection& db) {
        const Protocol protocol = readSetup(db).protocol;
        const QueryLoader loader(db, QueryLoader::Detail::NoDialogues);
        Rows rows = db.select(
            "SELECT key FROM queries WHERE disagreement > 0 AND batch <= (SELECT id FROM last_batch) "
            "ORDER BY disagreement DESC, key LIMIT -1 OFFSET ?",
            {m_disputedDone});
        while (protocol.disagreementFirst && tasks.empty() && rows.next()) {
            tasks = openTasks(loader.load(rows.integer()), protocol, m_annotator.name);
            m_disputedDone += tasks.empty();
        }
    });
    return tasks.empty() ? std::nullopt : std::optional(tasks.front());
}

std::optional<TaskSession> WorkStore::next()
{
    for (const Task& task : draftedTasks()) {
        if (TaskSession session = open(task); !session.isRevision())
            return session;
    }

    if (const std::optional<Task> task = nextByDisagreement())
        return open(*task);

    std::optional<Task> found;
    Key from = 0;
    Key reached = 0;
    qint64 lastBatch = 0;
    m_study->read([&](Connection& db) {
        const Protocol protocol = readSetup(db).protocol;
        const QueryLoader loader(db, QueryLoader::Detail::NoDialogues);
        lastBatch = *db.integer("SELECT id FROM last_batch");
        reached = from = *db.integer("SELECT queue_from FROM annotators WHERE id = ?", {m_row});
        for (std::optional<Key> key = loader.firstFrom(from); key && !found;
             key = loader.firstFrom(*key + 1)) {
            reached = *key;
            if (const std::vector<Task> tasks = openTasks(loader.load(*key), protocol, m_annotator.name);
                !tasks.empty())
                found = tasks.front();
        }
    });
    if (reached != from) {
        // Unless an import has finished meanwhile, which may have reopened what was just passed over.
        m_study->write(
            [&](Connection& db) {
                db.run(
                    "UPDATE annotators SET queue_from = ? WHERE id = ? AND queue_from = ? AND (SELECT id FROM last_batch) = ?",
                    {reached, m_row, from, lastBatch});
            },
            Study::Durability::Crash);
    }
    return found ? std::optional(open(*found)) : std::nullopt;
}

TaskSession WorkStore::open(const Task& task) const
{
    std::optional<TaskSession> session;
    m_study->read([&](Connection& db) {
        LabelledQuery labelled = QueryLoader(db).load(task.query);
        Rows draft = db.select(
            "SELECT state FROM drafts WHERE annotator = ? AND query = ? AND intent IS ? AND candidates = ?",
            {m_row, task.query, task.intent, toColumn(task.candidates)});
        if (draft.next())
            session.emplace(std::move(labelled), readSetup(db), m_annotator,
                            draftFromJson(task, draft.text()));
        else
            session.emplace(std::move(labelled), readSetup(db), m_annotator, task);
    });
    return std::move(*session);
}

void WorkStore::replaceDraft(Connection& db, const Task& task, const std::optional<Draft>& draft) const
{
    const QString candidates = toColumn(task.candidates);
    db.run("DELETE FROM drafts WHERE annotator = ? AND query = ? AND intent IS ? AND candidates = ?",
           {m_row, task.query, task.intent, candidates});
    if (draft)
        db.run("INSERT INTO drafts VALUES (NULL, ?, ?, ?, ?, ?)",
               {m_row, task.query, task.intent, candidates, draftToJson(*draft)});
}

void WorkStore::saveDraft(const Draft& draft)
{
    m_study->write([&](Connection& db) { replaceDraft(db, draft.task, draft); }, Study::Durability::Crash);
}

void WorkStore::discardDraft(const Task& task)
{
    m_study->write([&](Connection& db) { replaceDraft(db, task, std::nullopt); }, Study::Durability::Crash);
}

void WorkStore::submit(const Submission& submission)
{
    const Task& task = submission.task;
    Additions additions{.judgments = submission.judgments};
    if (submission.writtenIntent)
        additions.intents.push_back(*submission.writtenIntent);
    if (submission.firstLook)
        additions.firstLooks.push_back(*submission.firstLook);
    if (!task.candidates.empty())
        additions.frozenSets.push_back(task.candidates);
    for (const Judgment& judgment : submission.judgments) {
        if (!judgment.plays.empty() && !contains(additions.frozenSets, judgment.candidates()))
            additions.frozenSets.push_back(judgment.candidates());
    }

    m_study->write([&](Connection& db) {
        QueryWriter(db, 0).add(task.query, additions);
        replaceDraft(db, task, submission.draft);
        if (submission.writtenIntent)
            db.run("UPDATE annotators SET queue_from = min(queue_from, ?)", {task.query});
    });
}

std::vector<EarlierTask> WorkStore::earlierTasks(int limit) const
{
    std::vector<EarlierTask> tasks;
    m_study->read([&](Connection& db) {
        // The first revision gives a task its place, and the last its state. Only tasks of a round can be
        // reopened.
        Rows rows = db.select(R"(
            WITH seen AS NOT MATERIALIZED (SELECT * FROM judgments WHERE batch <= (SELECT id FROM last_batch) AND NOT adjudication)
            SELECT j.query, j.intent, j.candidates, substr(q.text, 1, 200), substr(i.goal, 1, 200), last.skipped, last.flag
            FROM seen j
            JOIN queries q ON q.key = j.query
            LEFT JOIN intents i ON i.query = j.query AND i.key = j.intent
            JOIN judgments last ON last.id = (
                SELECT max(s.id) FROM seen s
                WHERE s.query = j.query AND +s.annotator = j.annotator AND s.intent IS j.intent AND s.candidates = j.candidates)
            WHERE j.annotator = ?
              AND NOT EXISTS (SELECT 1 FROM seen s WHERE s.query = j.query AND s.uuid = j.replaces AND s.intent IS j.intent)
              AND NOT EXISTS (SELECT 1 FROM seen s WHERE s.query = j.query AND s.replaces = last.uuid)
              AND (j.batch = 0 OR EXISTS (SELECT 1 FROM rounds r WHERE r.query = j.query AND r.candidates = j.candidates))
            ORDER BY j.id DESC LIMIT ?)",
                              {m_row, limit});
        while (rows.next())
            tasks.push_back(
                {readTask(rows), rows.text(), rows.text(), rows.maybe(&Rows::text), rows.maybe(&Rows::text)});
    });
    return tasks;
}

TaskProgress WorkStore::progress(const JobControl& control) const
{
    TaskProgress sum;
    m_study->read([&](Connection& db) {
        const Protocol protocol = readSetup(db).protocol;
        QueryLoader(db, QueryLoader::Detail::NoDialogues)
            .forEach(control, [&](const LabelledQuery& labelled) {
                const TaskProgress part = progressOf(labelled, protocol, m_annotator.name);
                sum.done += part.done;
                sum.total += part.total;
            });
    });
    return sum;
}

TaskProgress WorkStore::progressOn(Key query) const
{
    TaskProgress part;
    m_study->read([&](Connection& db) {
        part = progressOf(QueryLoader(db, QueryLoader::Detail::NoDialogues).load(query),
                          readSetup(db).protocol, m_annotator.name);
    });
    return part;
}

} // namespace secondturn
