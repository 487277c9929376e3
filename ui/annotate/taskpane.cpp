#include "ui/annotate/taskpane.h"

#include "storage/assistant/access.h"
#include "storage/study/identity.h"
#include "storage/tables/setupstore.h"
#include "ui/annotate/detailsdialog.h"
#include "ui/annotate/taskdialogs.h"
#include "ui/annotate/taskheader.h"
#include "ui/annotate/taskview.h"
#include "ui/annotate/tips.h"
#include "ui/assistant/approval.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/viewport.h"

#include <QAction>
#include <QApplication>

namespace secondturn {

TaskPane::TaskPane(const std::shared_ptr<Study>& study, const QString& person, const TaskActions& actions)
    : m_study(study)
    , m_actions(actions)
    , m_controller(study, person)
    , m_isPack(readIdentity(*study).pack.has_value())
    , m_header(new TaskHeader(m_controller, actions))
    , m_problem(new Banner("problem"))
    , m_revising(new Banner("revising"))
    , m_tip(new Banner("tip"))
    , m_view(new TaskView(m_controller, actions))
    , m_endingTitle(makeParagraph({}, TextRole::Title))
    , m_endingText(makeParagraph({}, TextRole::Muted))
{
    QPushButton* elsewhere = makeButton(Tr::tr("Save Elsewhere…"), "saveElsewhere");
    m_problem->append(elsewhere);
    connect(elsewhere, &QPushButton::clicked, this, &TaskPane::saveElsewhereRequested);
    m_revising->append(new Chip(Tr::tr("earlier"), actions.earlier));
    m_revising->append(new Chip(Tr::tr("later"), actions.later));
    auto* toQueue = new Chip(Tr::tr("Back to the queue"));
    toQueue->setObjectName("backToQueue");
    m_revising->append(toQueue);
    connect(toQueue, &Chip::clicked, this, [this] {
        if (mayLeaveTask())
            m_controller.returnToQueue();
    });

    QPushButton* onward = m_isPack ? makePrimaryButton(Tr::tr("Hand In…"), "handInAll")
                                   : makeButton(Tr::tr("Import Queries…"), "importMore");
    connect(onward, &QPushButton::clicked, this,
            m_isPack ? &TaskPane::handInRequested : &TaskPane::importRequested);
    for (QLabel* label : {m_endingTitle, m_endingText})
        label->setAlignment(Qt::AlignCenter);
    m_ending = new Panel(
        column({Stretch(), m_endingTitle, m_endingText, row({Stretch(), onward, Stretch()}), Stretch()}, 14));
    m_ending->setObjectName("ending");
    m_ending->setFocusPolicy(Qt::ClickFocus);
    setLayout(column({m_header, m_problem, m_revising, m_tip, {m_view, 1}, {m_ending, 1}}, 10));

    connectActions();
    connect(&m_controller, &TaskController::changed, this, &TaskPane::refresh);
    connect(&m_controller, &TaskController::progressChanged, this, &TaskPane::refreshEnding);
    connect(
        &m_controller, &TaskController::practised, this,
        [this](const Task& task) {
            showingErrors(this, [&] { showFeedback(this, *m_study, task, m_controller.annotator().name); });
        },
        Qt::QueuedConnection); // the widget that submitted is gone by then
    qApp->installEventFilter(this);
    refresh();
}

TaskPane::~TaskPane()
{
    // They refer to the controller, which would otherwise go first.
    qApp->removeEventFilter(this);
    delete m_view;
    delete m_header;
}

void TaskPane::connectActions()
{
    const auto on = [this](QAction* action, auto handler) {
        connect(action, &QAction::triggered, this, handler);
    };
    const auto onActiveCard = [&](QAction* action, void (TaskSession::*change)(size_t)) {
        on(action, [this, change] {
            m_controller.edit(
                [change](TaskSession& session) { (session.*change)(session.draft().activeCard); });
        });
    };
    onActiveCard(m_actions.reuseReply, &TaskSession::reuseLastReply);
    onActiveCard(m_actions.couldNotAnswer, &TaskSession::toggleUnanswerable);
    onActiveCard(m_actions.changeReply, &TaskSession::takeBackReply);
    onActiveCard(m_actions.writeAnswer, &TaskSession::toggleWritingAnswer);
    onActiveCard(m_actions.goOnWithout, &TaskSession::giveUpWaiting);
    on(m_actions.stopOrRetry, [this] { stopOrRetry(); });
    on(m_actions.undo, [this] { m_controller.undo(); });
    on(m_actions.redo, [this] { m_controller.edit(&TaskSession::redo); });
    on(m_actions.editIntent,
       [this] { m_controller.edit([](TaskSession& session) { session.setIntentDone(false); }); });
    on(m_actions.nextCard,
       [this] { m_controller.edit([](TaskSession& session) { session.activateNeighbour(1); }); });
    on(m_actions.previousCard,
       [this] { m_controller.edit([](TaskSession& session) { session.activateNeighbour(-1); }); });
    on(m_actions.note, [this] { editNote(this, m_controller); });
    on(m_actions.skipOrFlag, [this] { skipOrFlag(this, m_controller); });
    on(m_actions.rawView, [this] { refresh(); });
    on(m_actions.guidelines,
       [this] { showingErrors(this, [this] { showGuidelines(this, readSetup(*m_study)); }); });
    on(m_actions.details, [this] {
        DetailsDialog dialog(this, *m_controller.session(), m_controller.session()->draft().activeCard,
                             m_view->textStyle());
        if (dialog.exec() == QDialog::Accepted)
            m_controller.edit([&](TaskSession& session) { dialog.applyTo(session); });
    });
    for (const auto& [action, direction] :
         {std::pair{m_actions.earlier, 1}, std::pair{m_actions.later, -1}}) {
        on(action, [this, step = direction] {
            if (mayLeaveTask())
                m_controller.stepThroughHistory(step);
        });
    }
    on(m_actions.history, [this] {
        if (const std::optional<Task> task = chooseEarlierTask(this, m_controller.earlierTasks());
            task && mayLeaveTask())
            m_controller.revise(*task);
    });
}

void TaskPane::stopOrRetry()
{
    const size_t card = m_controller.session()->draft().activeCard;
    const LiveAnswers::State* state = m_controller.live().stateOf(card);
    // All of the study's addresses at once: asking about this card's alone would say which system it is.
    if (state && (state->fault != ChatFault::NotApproved ||
                  askToApprove(this, m_controller.session()->setup().endpoints)))
        m_controller.live().stopOrRetry(card);
}

void TaskPane::enableActions()
{
    const TaskSession* session = m_controller.session();
    const bool inTask = isVisible() && session;
    const bool playing = inTask && session->step() == Step::RolePlay && !session->needsWrittenIntent();
    for (QAction* action : {m_actions.earlier, m_actions.history, m_actions.guidelines})
        action->setEnabled(isVisible());
    for (QAction* action : {m_actions.note, m_actions.skipOrFlag, m_actions.rawView})
        action->setEnabled(inTask);
    for (QAction* action :
         {m_actions.couldNotAnswer, m_actions.changeReply, m_actions.writeAnswer, m_actions.details})
        action->setEnabled(playing);
    for (QAction* action : {m_actions.stopOrRetry, m_actions.goOnWithout})
        action->setEnabled(playing && m_controller.live().stateOf(session->draft().activeCard));
    m_actions.reuseReply->setEnabled(playing && !session->draft().lastReply.isEmpty());
    for (QAction* action : {m_actions.nextCard, m_actions.previousCard})
        action->setEnabled(inTask && session->visibleCardCount() > 1);
    m_actions.editIntent->setEnabled(playing && !session->visibleIntent());
    m_actions.undo->setEnabled(isVisible() && m_controller.canUndo());
    m_actions.redo->setEnabled(inTask && session->canRedo());
    m_actions.later->setEnabled(inTask && session->isRevision());
}

bool TaskPane::mayLeaveTask()
{
    const TaskSession* session = m_controller.session();
    if (!session || !session->isRevision() || !session->hasChanges())
        return true;
    return confirm(
        this, Tr::tr("You changed this task but didn't submit it. If you leave, your earlier labels stand."),
        Tr::tr("Drop the Changes"));
}

void TaskPane::refresh()
{
    const TaskSession* session = m_controller.session();
    const QWidget* focused = QApplication::focusWidget();
    const std::optional<std::tuple<Task, Step, size_t>> place =
        session
            ? std::optional(std::tuple{session->draft().task, session->step(), session->draft().activeCard})
            : std::nullopt;
    const bool moved = std::exchange(m_place, place) != place;

    const QString problem = m_controller.problem();
    m_problem->say(
        problem.isEmpty() || !session
            ? problem
            : Tr::tr("Not saved: %1 Your work is still here. Try again, or save it elsewhere.").arg(problem),
        Tone::Bad);
    const bool revising = session && session->isRevision();
    m_revising->say(!revising ? QString()
                    : session->wasSkipped()
                        ? Tr::tr("You skipped this task. Submit it to label it after all.")
                        : Tr::tr("You are revising an earlier task. Changes count once you submit them."),
                    Tone::Accent);
    QStringList tips;
    if (session && session->isPractice())
        tips << Tr::tr("Practice: this task doesn't count, and you will see the lead's answer afterwards.");
    if (session && (session->setup().protocol.tips || session->isPractice()) && !revising)
        tips << tipFor(*session);
    m_tip->say(tips.join(' '), Tone::Accent);
    m_header->refresh();
    if (session)
        m_view->refresh();
    m_view->setVisible(session);
    m_ending->setVisible(!session);
    refreshEnding();
    enableActions();
    claimHeight();
    // Each level of nesting asks the next for a new layout. Left to the event loop, each would be painted.
    for (int level = 0; level < 6; ++level)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);

    if (isVisible() && (moved || !problem.isEmpty()))
        Viewport::showFromTop(problem.isEmpty() ? static_cast<QWidget*>(m_view) : m_problem);

    // Someone who is tabbing through the buttons keeps their place for as long as the task keeps its own.
    const bool keepsButton = !moved && focused && focused->inherits("QAbstractButton") &&
                             focused == QApplication::focusWidget() && isAncestorOf(focused);
    m_keyboardHome = session ? m_view->keyboardHome() : m_ending;
    if (isVisible() && !keepsButton)
        m_keyboardHome->setFocus();
}

/** Short of room, the page scrolls past the header and the banners, and the task stays whole. */
void TaskPane::claimHeight()
{
    constexpr int fewestLinesOfTask = 19;
    constexpr int linesForQuestions = 15; // which lie below the cards when the text is large
    const bool asksMore =
        isCramped() && m_controller.session() && !m_controller.session()->askedNow().empty();
    int height = (fewestLinesOfTask + (asksMore ? linesForQuestions : 0)) * fontMetrics().height();
    for (const QWidget* above : std::initializer_list<QWidget*>{m_header, m_problem, m_revising, m_tip})
        height += above->isHidden() ? 0 : above->heightForWidth(width()) + layout()->spacing();
    setMinimumHeight(height);
}

void TaskPane::resizeEvent(QResizeEvent* /*event*/)
{
    claimHeight();
}

void TaskPane::refreshEnding()
{
    const bool isEmpty = m_controller.progress() && m_controller.progress()->total == 0;
    const bool failed = !m_controller.problem().isEmpty();
    const int skipped = m_controller.progress() ? static_cast<int>(m_controller.progress()->skipped) : 0;
    m_endingTitle->setText(failed        ? Tr::tr("The next task can't be opened")
                           : isEmpty     ? Tr::tr("Nothing to label yet")
                           : skipped > 0 ? Tr::tr("Nothing more for you. Thank you!")
                                         : Tr::tr("All done. Thank you!"));
    QStringList lines{
        isEmpty ? Tr::tr("Import a file of queries, or drop one on this window.")
        : m_isPack
            ? Tr::tr("Every label is saved here. Hand in your work, and send that file to the study's lead.")
            : Tr::tr("Every label is saved. You can still revise your earlier tasks.")};
    if (skipped > 0)
        lines << Tr::tr("You skipped %Ln task(s), which someone else can still label.", nullptr, skipped);
    m_endingText->setText(lines.join('\n'));
}

bool TaskPane::eventFilter(QObject* watched, QEvent* event)
{
    switch (event->type()) {
    case QEvent::KeyPress:
    case QEvent::Shortcut:
    case QEvent::InputMethod:
    case QEvent::MouseButtonPress:
    case QEvent::MouseMove:
    case QEvent::Wheel:
        if (isVisible() && QApplication::activeWindow()) {
            m_controller.noteInput();
            m_header->refreshTime();
        }
        break;
    case QEvent::ApplicationDeactivate: m_controller.pauseClock(); break;
    default: break;
    }
    return QWidget::eventFilter(watched, event);
}

void TaskPane::focusInEvent(QFocusEvent* /*event*/)
{
    m_keyboardHome->setFocus();
}

void TaskPane::showEvent(QShowEvent* /*event*/)
{
    m_controller.noteInput();
    refresh();
}

void TaskPane::hideEvent(QHideEvent* /*event*/)
{
    m_controller.pauseClock();
    m_controller.flush();
    enableActions();
}

} // namespace secondturn
