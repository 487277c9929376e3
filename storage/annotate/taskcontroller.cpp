#include "storage/annotate/taskcontroller.h"

namespace secondturn {

namespace {

constexpr int typingSaveDelayMs = 100;
constexpr int earlierTasksListed = 1000;

} // namespace

TaskController::TaskController(const std::shared_ptr<Study>& study, const QString& person)
    : m_store(study, person)
    , m_session(m_store.resume())
{
    m_saveTimer.setSingleShot(true);
    m_saveTimer.setInterval(typingSaveDelayMs);
    connect(&m_saveTimer, &QTimer::timeout, this, [this] {
        const QString before = m_problem;
        flush();
        if (m_problem != before)
            emit changed();
    });
    connect(this, &TaskController::changed, this,
            [this] { m_live.follow(session()); }); // before any widget hears of it
    connect(&m_live, &LiveAnswers::changed, this, &TaskController::cardChanged);
    connect(&m_live, &LiveAnswers::answered, this, [this](size_t card, const ChatReply& reply) {
        editText([&](TaskSession& edited) { edited.receiveAnswer(card, reply); });
        if (!flush() || m_session->draft().activeCard == card)
            emit changed();
        else
            emit cardChanged(card);
    });
    m_live.follow(session());
    countProgress();
}

TaskController::~TaskController()
{
    flush();
}

bool TaskController::attempt(const std::function<void()>& work)
{
    try {
        work();
        m_problem.clear();
    } catch (const std::exception& error) {
        m_problem = messageOf(error);
    }
    return m_problem.isEmpty();
}

bool TaskController::flush()
{
    m_saveTimer.stop();
    if (m_unsaved && m_session) {
        m_unsaved = !attempt([this] {
            if (m_session->isRevision() && !m_session->hasChanges())
                m_store.discardDraft(m_session->draft().task);
            else
                m_store.saveDraft(m_session->draft());
        });
    }
    return !m_unsaved;
}

void TaskController::editText(const Edit& change)
{
    if (!m_session)
        return;
    change(*m_session);
    m_unsaved = true;
    m_justFinished.reset();
    if (!m_saveTimer.isActive())
        m_saveTimer.start();
}

void TaskController::edit(const Edit& change)
{
    editText(change);
    flush();
    emit changed();
}

void TaskController::take(std::optional<TaskSession> session)
{
    m_session = std::move(session);
    m_unsaved = false;
    m_justFinished.reset();
}

void TaskController::submitWith(const std::function<bool(TaskSession&, const TaskSession::Commit&)>& finishes)
{
    if (!m_session)
        return;
    Task task = m_session->draft().task;
    const Key query = task.query;
    TaskProgress before;
    bool finished = false;
    const auto commit = [&](const Submission& submission) {
        before = m_store.progressOn(query);
        m_store.submit(submission);
        if (submission.writtenIntent)
            task.intent = submission.writtenIntent->key;
    };
    const bool stored = attempt([&] { finished = finishes(*m_session, commit); });
    if (stored && !finished)
        return edit([](TaskSession&) {});

    const bool wasPractice = finished && m_session->isPractice();
    if (finished) {
        m_session.reset();
        std::optional<TaskSession> next;
        attempt([&] {
            const TaskProgress after = m_store.progressOn(query);
            if (m_progress) {
                m_progress->add(before, -1);
                m_progress->add(after);
            }
            m_countIsStale = m_counting.isRunning();
            next = m_store.next();
        });
        take(std::move(next));
        m_justFinished = task;
    }
    emit changed();
    if (wasPractice)
        emit practised(task);
}

void TaskController::advance()
{
    submitWith([](TaskSession& session, const TaskSession::Commit& commit) {
        // Looking at an earlier task and moving on makes no new revision.
        const bool isUnchanged =
            session.isRevision() && !session.nextStep() && !session.hasChanges() && !session.wasSkipped();
        const auto keep = [&](const Submission& submission) { commit({.task = submission.task}); };
        return session.advance(isUnchanged ? TaskSession::Commit(keep) : commit) ==
               TaskSession::Advance::Finished;
    });
}

void TaskController::skip(const QString& reason)
{
    submitWith([&](TaskSession& session, const TaskSession::Commit& commit) {
        session.skip(reason, commit);
        return true;
    });
}

bool TaskController::canUndo() const
{
    return m_justFinished || (m_session && m_session->canUndo());
}

void TaskController::undo()
{
    if (const std::optional<Task> finished = m_justFinished)
        revise(*finished);
    else
        edit([](TaskSession& session) { session.undo(); });
}

std::vector<EarlierTask> TaskController::earlierTasks()
{
    std::vector<EarlierTask> tasks;
    if (flush())
        attempt([&] { tasks = m_store.earlierTasks(earlierTasksListed); });
    return tasks;
}

bool TaskController::leaveTask()
{
    if (!m_session || !m_session->isRevision())
        return flush();
    return attempt([this] { m_store.discardDraft(m_session->draft().task); });
}

void TaskController::revise(const Task& task)
{
    if (leaveTask())
        attempt([&] { take(m_store.open(task)); });
    emit changed();
}

void TaskController::returnToQueue()
{
    if (leaveTask())
        attempt([this] { take(m_store.next()); });
    emit changed();
}

void TaskController::stepThroughHistory(int direction)
{
    const std::vector<EarlierTask> tasks = earlierTasks();
    const bool inHistory = m_session && m_session->isRevision();
    const auto current =
        inHistory ? std::ranges::find(tasks, m_session->draft().task, &EarlierTask::task) - tasks.begin()
                  : -1;
    const auto target = current + direction;
    if (target >= 0 && target < std::ssize(tasks))
        revise(tasks[target].task);
    else if (inHistory && direction < 0)
        returnToQueue();
}

void TaskController::reload()
{

    if (flush()) {
        const bool keepsTask = m_session && (m_session->isRevision() || m_session->draft().intentShown);
        attempt([&] {
            take(keepsTask && m_store.stands(m_session->draft().task) ? m_store.open(m_session->draft().task)
                                                                      : m_store.next());
        });
    }
    countProgress();
    emit changed();
}

WorkInHand TaskController::workInHand() const
{
    return {annotator().name, m_store.submitted(),
            m_session ? std::optional(m_session->draft()) : std::nullopt};
}

void TaskController::noteInput()
{
    if (m_session) {
        const std::chrono::seconds idleAfter(m_session->setup().protocol.idleSeconds);
        m_session->addSeconds(m_clock.touch(std::chrono::steady_clock::now(), idleAfter));
    }
}

void TaskController::countProgress()
{
    m_countIsStale = false;
    m_counting.start([store = m_store](const JobControl& control) { return store.progress(control); },
                     [this](const TaskProgress& counted) {
                         m_progress = counted;
                         if (m_countIsStale)
                             countProgress();
                         // Counting has brought the index up to date, which may have turned up more tasks.
                         if (!m_session && counted.open() > 0)
                             returnToQueue();
                         emit progressChanged();
                     },
                     [this](const std::exception_ptr& failure) {
                         m_problem = messageOf(failure);
                         emit changed();
                     });
}

} // namespace secondturn
