#include "storage/annotate/taskqueue.h"

#include "models/common/containers.h"
#include "models/common/language.h"
#include "models/protocol/standing.h"
#include "models/protocol/taskplan.h"
#include "models/study/writtenresponses.h"
#include "storage/history/corrections.h"
#include "storage/history/latelabels.h"
#include "storage/json/columns.h"
#include "storage/json/draftjson.h"
#include "storage/search/studyindex.h"
#include "storage/sqlite/connection.h"
#include "storage/study/identity.h"
#include "storage/tables/annotatorstore.h"
#include "storage/tables/queryloader.h"
#include "storage/tables/querywriter.h"
#include "storage/tables/questionstore.h"
#include "storage/tables/setupstore.h"

namespace secondturn {

namespace {

Task readTask(Rows& rows)
{
    return {rows.integer(), rows.maybe(&Rows::integer), keysFromColumn(rows.text())};
}

/** In a pack they stay answers, until it is merged. */
std::vector<Candidate> writtenResponsesIn(Connection& db, Key query, const Additions& labels)
{
    const StudyQuestions questions = readQuestions(db);
    if (!findBy(questions, &StudyQuestion::type, QuestionType::Response) || readIdentity(db).pack)
        return {};
    const LabelledQuery labelled = QueryLoader(db, QueryLoader::Detail::NoDialogues, View::Kept).load(query);
    return labelled.isPractice()
               ? std::vector<Candidate>()
               : newWrittenResponses(labelled.query, labels.firstLooks, labels.judgments, questions);
}

/** Whether it was made on text whose meaning has been corrected since. */
bool isOutdated(Connection& db, const Draft& draft, const Query& query)
{
    const std::vector<Rewording> rewordings = readRewordings(db, query.key);
    return std::ranges::any_of(draft.wording, [&](const auto& seen) {
        return correctionsSince(seen.second, query, seen.first, rewordings) != std::vector<qint64>();
    });
}

Annotator admitted(Study& study, const QString& person)
{
    if (const std::optional<PackIdentity> pack = readIdentity(study).pack;
        pack && pack->annotator != person.trimmed())
        throw Error(
            Tr::tr("This pack was made for %1, so nobody else can label in it.").arg(pack->annotator));
    return addPerson(study, person);
}

} // namespace

QString EarlierTask::state() const
{
    return skipped ? Tr::tr("Skipped: %1").arg(translatedPreset(*skipped))
           : flag  ? Tr::tr("Flagged: %1").arg(translatedPreset(*flag))
                   : Tr::tr("Done");
}

TaskQueue::TaskQueue(std::shared_ptr<Study> study, const QString& person, Venue venue)
    : m_study(std::move(study))
    , m_annotator(venue.isBrowser ? Annotator{person} : admitted(*m_study, person))
    , m_venue(venue)
{
    m_study->read([this](Connection& db) {
        m_row = db.integer("SELECT id FROM annotators WHERE name = ?", {m_annotator.name}).value();
    });
}

std::vector<Task> TaskQueue::draftedTasks() const
{
    std::vector<Task> tasks;
    m_study->read([&](Connection& db) {
        for (Rows rows = db.select(
                 "SELECT query, intent, candidates FROM drafts WHERE annotator = ? ORDER BY id DESC",
                 {m_row});
             rows.next();)
            tasks.push_back(readTask(rows));
        const QueryLoader loader(db, QueryLoader::Detail::NoDialogues);
        std::erase_if(tasks, [&](const Task& task) { return !canShow(loader.load(task.query), task); });
    });
    return tasks;
}

std::optional<TaskSession> TaskQueue::resume()
{
    const std::vector<Task> drafted = draftedTasks();
    if (drafted.empty())
        return next();
    TaskSession session = open(drafted.front());
    if (!session.isRevision())
        renew(drafted.front());
    return session;
}

bool TaskQueue::hasAssignments(Connection& db) const
{
    // A member of the team with no task gets none. Someone outside it with none is served as anyone else.
    return db
        .integer(
            "SELECT 1 FROM assignments WHERE annotator = ?1 AND batch <= (SELECT id FROM last_batch) UNION ALL SELECT 1 FROM annotators WHERE id = ?1 AND in_team LIMIT 1",
            {m_row})
        .has_value();
}

std::vector<Task> TaskQueue::assignedTasks(const QueryLoader& loader, const LabelledQuery& labelled) const
{
    std::vector<Task> tasks;
    for (const Assignment& assignment : loader.assignmentsOf(labelled)) {
        if (assignment.annotator == m_annotator.name)
            tasks.push_back(assignment.task);
    }
    return tasks;
}

TaskQueue::QueryTasks TaskQueue::tasksOf(Connection& db, Key query) const
{
    const QueryLoader loader(db, QueryLoader::Detail::NoDialogues);
    const LabelledQuery labelled = loader.load(query);
    QueryTasks tasks;
    for (const Task& task : hasAssignments(db) ? assignedTasks(loader, labelled)
                                               : plannedTasks(labelled, readSetup(db).protocol)) {
        const TaskStanding standing = standingOf(labelled, m_annotator.name, task);
        tasks.progress.add({standing == TaskStanding::Labelled || standing == TaskStanding::Own,
                            standing == TaskStanding::Skipped, 1});
        if (standing == TaskStanding::Open)
            tasks.open.push_back(task);
    }
    return tasks;
}

std::optional<Task> TaskQueue::firstOpenTask() const
{
    std::vector<Task> open;
    m_study->read([&](Connection& db) {
        // The index only proposes, since it may lag behind.
        const auto consider = [&](const char* proposals) {
            for (Rows rows = db.select(proposals, {m_row}); open.empty() && rows.next();)
                open = tasksOf(db, rows.integer()).open;
        };
        consider(
            "SELECT query FROM (SELECT query, batch FROM judgments WHERE annotator = ? ORDER BY id DESC LIMIT 1) WHERE batch = 0");
        consider(
            hasAssignments(db)
                ? "SELECT query FROM assignments WHERE annotator = ? AND done = 0 AND NOT lapsed AND batch <= (SELECT id FROM last_batch) ORDER BY place"
                : "SELECT query FROM query_states s WHERE tasks > coalesce((SELECT tasks FROM tasks_done d WHERE d.query = s.query AND annotator = ?), 0) ORDER BY place, query");
    });
    return open.empty() ? std::nullopt : std::optional(open.front());
}

std::optional<TaskSession> TaskQueue::next()
{
    for (const Task& task : draftedTasks()) {
        if (TaskSession session = open(task); !session.isRevision()) {
            renew(task);
            return session;
        }
    }
    m_end = QueueEnd::Finished;
    const auto find = [this, lends = usesLeases()] { return lends ? claim() : firstOpenTask(); };
    std::optional<Task> found = find();
    if (!found && indexSome(*m_study))
        found = find();
    return found ? std::optional(open(*found)) : std::nullopt;
}

bool TaskQueue::stands(const Task& task) const
{
    bool isThere = false;
    m_study->read([&](Connection& db) {
        isThere = canShow(QueryLoader(db, QueryLoader::Detail::NoDialogues).load(task.query), task);
    });
    return isThere;
}

TaskSession TaskQueue::open(const Task& task) const
{
    std::optional<TaskSession> session;
    m_study->read([&](Connection& db) {
        const QueryLoader loader(db);
        LabelledQuery labelled = loader.load(task.query);
        if (!canShow(labelled, task))
            throw Error(Tr::tr("This task has been withdrawn from the study."));
        const std::vector<Task> assigned =
            usesLeases(db) && !labelled.isPractice() ? std::vector{task} : assignedTasks(loader, labelled);
        Rows draft = db.select(
            "SELECT state FROM drafts WHERE annotator = ? AND query = ? AND intent IS ? AND candidates = ?",
            {m_row, task.query, task.intent, toColumn(task.candidates)});
        const std::optional<Draft> saved =
            draft.next() ? std::optional(draftFromJson(task, draft.text())) : std::nullopt;
        if (saved && !isOutdated(db, *saved, labelled.query))
            session.emplace(std::move(labelled), readSetup(db), m_annotator, *saved);
        else
            session.emplace(std::move(labelled), readSetup(db), m_annotator, task);
        session->setAssigned(assigned);
    });
    return std::move(*session);
}

void TaskQueue::replaceDraft(Connection& db, const Task& task, const std::optional<Draft>& draft) const
{
    const QString candidates = toColumn(task.candidates);
    // In place it costs one page of the log. The last draft saved must have the highest id.
    if (draft &&
        db.run(
            "UPDATE drafts SET state = ?5 WHERE id = (SELECT max(id) FROM drafts WHERE annotator = ?1) AND query = ?2 AND intent IS ?3 AND candidates = ?4",
            {m_row, task.query, task.intent, candidates, draftToJson(*draft)}) > 0)
        return;
    db.run("DELETE FROM drafts WHERE annotator = ? AND query = ? AND intent IS ? AND candidates = ?",
           {m_row, task.query, task.intent, candidates});
    if (draft)
        db.run("INSERT INTO drafts (annotator, query, intent, candidates, state) VALUES (?, ?, ?, ?, ?)",
               {m_row, task.query, task.intent, candidates, draftToJson(*draft)});
}

void TaskQueue::saveDraft(const Draft& draft)
{
    m_study->write([&](Connection& db) { replaceDraft(db, draft.task, draft); }, Study::Durability::Crash);
}

void TaskQueue::discardDraft(const Task& task)
{
    m_study->write([&](Connection& db) { replaceDraft(db, task, std::nullopt); }, Study::Durability::Crash);
}

void TaskQueue::submit(const Submission& submission)
{
    const Task& task = submission.task;
    Additions additions{.judgments = submission.judgments};
    if (submission.writtenIntent)
        additions.intents.push_back(*submission.writtenIntent);
    if (submission.firstLook)
        additions.firstLooks.push_back(*submission.firstLook);
    if (!task.candidates.empty())
        additions.rounds.push_back(task.candidates);
    for (const Judgment& judgment : submission.judgments) {
        if (!judgment.plays.empty() && !contains(additions.rounds, judgment.candidates()))
            additions.rounds.push_back(judgment.candidates());
    }

    m_study->write([&](Connection& db) {
        additions.candidates = writtenResponsesIn(db, task.query, additions);
        if (submission.seen) {
            const LabelledQuery stored =
                QueryLoader(db, QueryLoader::Detail::NoDialogues, View::Whole).load(task.query);
            LateLabels(db, stored, *submission.seen, additions).store(db);
        }
        QueryWriter(db, 0).addLabels(task.query, additions);
        replaceDraft(db, task, submission.draft);
        if (!submission.draft)
            db.run("DELETE FROM leases WHERE annotator = ? AND query = ? AND intent IS ? AND candidates = ?",
                   {m_row, task.query, task.intent, toColumn(task.candidates)});
        indexState(db, task.query);
        breakSeal(db);
    });
    if (!m_venue.isBrowser && (submission.firstLook || !submission.judgments.empty()))
        m_submitted.push_back({task, submission.writtenIntent, submission.firstLook, submission.judgments});
}

std::vector<EarlierTask> TaskQueue::earlierTasks(int limit) const
{
    std::vector<EarlierTask> tasks;
    m_study->read([&](Connection& db) {
        // The first revision gives a task its place, and the last its state. Only tasks of a round can be
        // reopened.
        Rows rows = db.select(R"(
            WITH seen AS NOT MATERIALIZED (
                SELECT * FROM judgments l WHERE batch <= (SELECT id FROM last_batch) AND NOT adjudication AND NOT undone
                    AND NOT EXISTS (SELECT 1 FROM set_aside a WHERE a.query = l.query AND a.uuid = l.uuid))
            SELECT j.query, j.intent, j.candidates, substr(q.text, 1, 200), iif(last.skipped IS NULL, substr(i.goal, 1, 200), ''), last.skipped, last.flag
            FROM seen j
            JOIN queries q ON q.key = j.query
            LEFT JOIN intents i ON i.query = j.query AND i.key = j.intent
            JOIN judgments last ON last.id = (
                SELECT max(s.id) FROM seen s
                WHERE s.query = j.query AND +s.annotator = j.annotator AND s.intent IS j.intent AND s.candidates = j.candidates)
            WHERE j.annotator = ? AND NOT q.withdrawn AND NOT q.undone
              AND NOT EXISTS (SELECT 1 FROM plays JOIN candidates c ON c.query = j.query AND c.key = candidate WHERE judgment = j.id AND c.withdrawn)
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

} // namespace secondturn
