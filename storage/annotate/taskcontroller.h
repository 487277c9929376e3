#pragma once

#include "models/common/backgroundjob.h"
#include "models/protocol/activityclock.h"
#include "models/protocol/taskviewstate.h"
#include "storage/annotate/liveanswers.h"
#include "storage/annotate/saveelsewhere.h"
#include "storage/annotate/taskqueue.h"

#include <QTimer>

namespace secondturn {

/** The task in hand, kept in step with the study file. The window and the server read its view, and send it
 * actions. */
class TaskController : public QObject
{
    Q_OBJECT

public:
    /** Throws Error if `person` can't annotate. */
    TaskController(const std::shared_ptr<Study>& study, const QString& person, Venue venue = {});
    ~TaskController() override;

    const Annotator& annotator() const { return m_store.annotator(); }
    bool hasTask() const { return m_session.has_value(); }
    std::optional<Task> task() const
    {
        return m_session ? std::optional(m_session->draft().task) : std::nullopt;
    }
    /** Call it only while there is a task. */
    TaskViewState view() const { return viewOf(*m_session, m_live.states()); }
    double seconds() const { return m_session ? m_session->draft().seconds : 0; }
    /** Why there is no task. */
    QueueEnd end() const { return m_store.end(); }
    /** Empty until the study has been counted. */
    const std::optional<TaskProgress>& progress() const { return m_progress; }
    /** Why the last thing could not be saved or loaded; empty if all is well. */
    const QString& problem() const { return m_problem; }

    LiveAnswers& live() { return m_live; }

    void perform(const TaskAction& action);
    /** For keystrokes in a text box, which are saved a moment later and redraw nothing. */
    void performQuietly(const TaskAction& action);
    /** Straight after a task was finished, an undo reopens it. */
    bool canUndo() const;

    std::vector<EarlierTask> earlierTasks();
    /** Opens a finished task to revise it. An unsubmitted revision in hand is dropped. */
    void revise(const Task& task);
    /** Takes up a changed set-up or newly imported queries. */
    void reload();

    WorkInHand workInHand() const;

    void noteInput();
    /** Renews the lease while the annotator is active and, with no task in hand, looks for a free one. */
    void keepAlive();
    void pauseClock() { m_clock.pause(); }
    /** Saves what is still waiting. Returns whether everything is saved. */
    bool flush();

signals:
    void changed();
    /** Of a card that the annotator isn't working in, whose typing must go on undisturbed. */
    void cardChanged(size_t card);
    void progressChanged();
    void practised(const secondturn::Task& task);

private:
    using Edit = std::function<void(TaskSession&)>;

    const TaskSession* session() const { return m_session ? &*m_session : nullptr; }
    void edit(const Edit& change);
    void editText(const Edit& change);
    void advance();
    void skip(const QString& reason);
    /** Steps to the task finished before (+1) or after (-1) this one; past the last comes the queue. */
    void stepThroughHistory(int direction);
    void returnToQueue();
    bool attempt(const std::function<void()>& work);
    void take(std::optional<TaskSession> session);
    bool leaveTask();
    void submitWith(const std::function<bool(TaskSession&, const TaskSession::Commit&)>& finishes);
    void countProgress();

    Venue m_venue;
    TaskQueue m_store;
    std::optional<TaskSession> m_session;
    std::optional<TaskProgress> m_progress;
    QString m_problem;
    bool m_unsaved = false;
    std::optional<Task> m_justFinished; // until the next task is touched
    bool m_countIsStale = false;
    ActivityClock m_clock;
    std::chrono::steady_clock::time_point m_lastInput = std::chrono::steady_clock::now();
    std::chrono::steady_clock::time_point m_lastRenewal;
    QTimer m_leaseTimer;
    QTimer m_saveTimer;
    LiveAnswers m_live;
    BackgroundJob m_counting;
};

} // namespace secondturn
