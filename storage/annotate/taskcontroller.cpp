#include "storage/annotate/taskcontroller.h"

namespace secondturn {

namespace {

constexpr int typingSaveDelayMs = 100;
constexpr int earlierTasksListed = 1000;

} // namespace

TaskController::TaskController(const std::shared_ptr<Study>& study, const QString& person, Venue venue)
    : m_venue(venue)
    , m_store(study, person, venue)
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
    connect(&m_leaseTimer, &QTimer::timeout, this, &TaskController::keepAlive);
    if (!venue.isBrowser) // there the page's requests show that it is alive
        m_leaseTimer.start(std::chrono::seconds(15));
    m_live.follow(session());
    countProgress();
}

TaskController::~TaskController()
{
    flush();
    if (!m_venue.isBrowser)
        attempt([this] { m_store.release(); });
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

void TaskController::perform(const TaskAction& action)
{
    if (const auto* skipping = std::get_if<action::Skip>(&action))
        return skip(skipping->reason);
    if (const auto* onCard = std::get_if<action::OnCard>(&action);
        onCard && onCard->command == CardCommand::StopOrRetry)
        return m_live.stopOrRetry(onCard->card.value_or(m_session ? m_session->draft().activeCard : 0));
    const auto* command = std::get_if<TaskCommand>(&action);
    switch (command ? *command : TaskCommand::Redo) {
    case TaskCommand::Advance: return advance();
    case TaskCommand::Earlier: return stepThroughHistory(1);
    case TaskCommand::Later: return stepThroughHistory(-1);
    case TaskCommand::ToQueue: return returnToQueue();
    case TaskCommand::Undo:
        if (const std::optional<Task> finished = m_justFinished)
            return revise(*finished);
        break;
    default: break;
    }
    edit([&](TaskSession& session) { applyTo(session, action); });
}

void TaskController::performQuietly(const TaskAction& action)
{
    editText([&](TaskSession& session) { applyTo(session, action); });
}

void TaskController::keepAlive()
{
    constexpr std::chrono::minutes quietSpell(15);
    const auto now = std::chrono::steady_clock::now();
    if (m_session && (now - m_lastInput > quietSpell || m_session->isRevision() ||
                      now - m_lastRenewal < m_venue.leaseTime / 5))
        return;
    if (!m_session && !m_venue.isBrowser && end() != QueueEnd::NothingFree)
        return;
    m_lastRenewal = now;
    bool isHeld = m_session.has_value();
    const QString problem = m_problem; // which a renewal doesn't cure
    if (m_session && flush() && attempt([&] { isHeld = m_store.renew(m_session->draft().task); }))
        m_problem = problem;
    if (!isHeld) {
        const std::optional<Task> finished = m_justFinished;
        returnToQueue();
        m_justFinished = finished;
    }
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
    bool isLent = false;
    bool finished = false;
    const auto commit = [&](const Submission& submission) {
        isLent = m_store.usesLeases();
        before = isLent ? before : m_store.progressOn(query);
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
            if (isLent) {
                m_progress = m_store.lentProgress();
            } else if (m_progress && m_progress->isOpenEnded) { // tasks have been assigned since
                countProgress();
            } else if (m_progress) {
                m_progress->add(before, -1);
                m_progress->add(m_store.progressOn(query));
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
    m_lastInput = std::chrono::steady_clock::now();
    if (m_session) {
        const std::chrono::seconds idleAfter(m_session->setup().protocol.idleSeconds);
        m_session->addSeconds(m_clock.touch(std::chrono::steady_clock::now(), idleAfter));
    }
}

void TaskController::countProgress()
{
    m_countIsStale = false;
    if (m_venue.isBrowser) { // the server keeps the index up to date
        m_progress = m_store.progress({});
        return;
    }
    m_counting.start([store = m_store](const JobControl& control) { return store.progress(control); },
                     [this](const TaskProgress& counted) {
                         m_progress = counted;
                         if (m_countIsStale)
                             countProgress();
                         // Counting has brought the index up to date, which may have turned up more tasks.
                         if (!m_session && (counted.open() > 0 || counted.isOpenEnded))
                             returnToQueue();
                         emit progressChanged();
                     },
                     [this](const std::exception_ptr& failure) {
                         m_problem = messageOf(failure);
                         emit changed();
                     });
}

} // namespace secondturn
