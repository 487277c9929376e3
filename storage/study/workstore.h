#pragma once

#include "models/common/jobcontrol.h"
#include "models/protocol/tasksession.h"
#include "storage/study/study.h"

namespace secondturn {

struct TaskProgress {
    qint64 done = 0;
    qint64 total = 0;
};

/** A finished task, as the list of earlier tasks shows it. */
struct EarlierTask {
    Task task;
    QString queryText;
    QString intentGoal;
    std::optional<QString> skipped;
    std::optional<QString> flag;
};

/** One annotator's queue, drafts and submissions. */
class WorkStore
{
public:
    /** Adds the person to the study if they are new. */
    WorkStore(std::shared_ptr<Study> study, const QString& person);

    const Annotator& annotator() const { return m_annotator; }

    /** The draft saved last, even of a revision; else as next(). For picking up where work stopped. */
    std::optional<TaskSession> resume();
    /** The task in hand, else the first open one; empty when all are done. */
    std::optional<TaskSession> next();
    /** Makes next() look again at the queries that it has passed. */
    void rewind() { m_disputedDone = 0; }
    /** The task with its draft, if it has one. */
    TaskSession open(const Task& task) const;

    void saveDraft(const Draft& draft);
    void discardDraft(const Task& task);
    /** Durable by the time it returns. */
    void submit(const Submission& submission);

    /** The tasks finished most recently first; a revision doesn't move one. */
    std::vector<EarlierTask> earlierTasks(int limit) const;
    /** Reads the whole study, so call it off the GUI thread. */
    TaskProgress progress(const JobControl& control) const;
    /** The same for one query. */
    TaskProgress progressOn(Key query) const;

private:
    std::vector<Task> draftedTasks() const;
    std::optional<Task> nextByDisagreement();
    void replaceDraft(Connection& db, const Task& task, const std::optional<Draft>& draft) const;

    std::shared_ptr<Study> m_study;
    Annotator m_annotator;
    qint64 m_row = 0;
    qint64 m_disputedDone = 0; // of the queries in the order of their samples' disagreement
};

} // namespace secondturn
