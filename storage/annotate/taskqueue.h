#pragma once

#include "models/common/jobcontrol.h"
#include "models/protocol/tasksession.h"
#include "storage/annotate/leasing.h"
#include "storage/study/study.h"

namespace secondturn {

/** Where an annotator works. */
struct Venue {
    bool isBrowser = false;
    std::chrono::milliseconds leaseTime = defaultLeaseTime;
};

/** A finished task, as the list of earlier tasks shows it. */
struct EarlierTask {
    Task task;
    QString queryText;
    QString intentGoal; // empty if it was skipped, since it may never have been shown
    std::optional<QString> skipped;
    std::optional<QString> flag;

    /** Such as "Done", or why it was skipped. */
    QString state() const;
};

/** One annotator's queue, drafts and submissions. */
class TaskQueue
{
public:
    /** Adds the person to the study if they are new, which nobody with a link is. Throws Error if the study
     * is someone else's pack. */
    TaskQueue(std::shared_ptr<Study> study, const QString& person, Venue venue = {});

    const Annotator& annotator() const { return m_annotator; }

    /** The draft saved last, even of a revision; else as next(). For picking up where work stopped. */
    std::optional<TaskSession> resume();
    /** The task in hand, else the next that is assigned or, with no assignment, what most needs a label. */
    std::optional<TaskSession> next();

    /** Why next() last gave nothing. */
    QueueEnd end() const { return m_end; }
    /** Whether tasks are lent: with no assignment, in a browser or where the protocol has an overlap. */
    bool usesLeases() const;
    /** Renews the lease on the task in hand. Returns false if that is untouched, and others have filled it
     * meanwhile. */
    bool renew(const Task& task);
    /** Frees the task in hand for others at once. */
    void release();
    /** False once a part of the task is withdrawn or undone. */
    bool stands(const Task& task) const;
    /** The task with its draft, if it has one. Throws Error unless it stands. */
    TaskSession open(const Task& task) const;

    void saveDraft(const Draft& draft);
    void discardDraft(const Task& task);
    /** Durable by the time it returns. */
    void submit(const Submission& submission);

    /** The labels submitted through this store, in case the file is lost. */
    const std::vector<Submission>& submitted() const { return m_submitted; }

    /** The tasks finished most recently first; a revision doesn't move one. */
    std::vector<EarlierTask> earlierTasks(int limit) const;
    /** In a window it brings the index up to date first, so call it off the GUI thread. */
    TaskProgress progress(const JobControl& control) const;
    /** The same at once, for someone who usesLeases(). */
    TaskProgress lentProgress() const;
    /** On one query, from its labels. */
    TaskProgress progressOn(Key query) const;

private:
    std::vector<Task> draftedTasks() const;
    bool hasAssignments(Connection& db) const;
    bool usesLeases(Connection& db) const;
    std::optional<Task> claim();
    std::vector<Task> assignedTasks(const QueryLoader& loader, const LabelledQuery& labelled) const;
    struct QueryTasks {
        TaskProgress progress;
        std::vector<Task> open;
    };
    QueryTasks tasksOf(Connection& db, Key query) const;
    std::optional<Task> firstOpenTask() const;
    void replaceDraft(Connection& db, const Task& task, const std::optional<Draft>& draft) const;

    std::shared_ptr<Study> m_study;
    Annotator m_annotator;
    Venue m_venue;
    qint64 m_row = 0;
    QueueEnd m_end = QueueEnd::Finished;
    std::vector<Submission> m_submitted;
};

} // namespace secondturn
