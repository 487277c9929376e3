#include "ui/annotate/taskpane.h"

#include "storage/assistant/access.h"
#include "storage/study/identity.h"
#include "storage/tables/setupstore.h"
#include "ui/annotate/detailsdialog.h"
#include "ui/annotate/taskdialogs.h"
#include "ui/annotate/taskheader.h"
#include "ui/annotate/taskview.h"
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
            m_controller.perform(TaskCommand::ToQueue);
    });

    QPushButton* onward = m_isPack ? makePrimaryButton(Tr::tr("Hand In…"), "handInAll")
                                   : makeButton(Tr::tr("Import Queries…"), "importMore");
    connect(onward, &QPushButton::clicked, this,
            m_isPack ? &TaskPane::handInRequested : &TaskPane::importRequested);
    m_onward = onward;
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
    const auto perform = [&](QAction* action, const TaskAction& meaning) {
        on(action, [this, meaning] { m_controller.perform(meaning); });
    };
    perform(m_actions.reuseReply, action::OnCard{CardCommand::ReuseReply});
    perform(m_actions.couldNotAnswer, action::OnCard{CardCommand::CouldNotAnswer});
    perform(m_actions.changeReply, action::OnCard{CardCommand::ChangeReply});
    perform(m_actions.writeAnswer, action::OnCard{CardCommand::WriteAnswer});
    perform(m_actions.goOnWithout, action::OnCard{CardCommand::GoOnWithout});
    perform(m_actions.undo, TaskCommand::Undo);
    perform(m_actions.redo, TaskCommand::Redo);
    perform(m_actions.editIntent, TaskCommand::EditIntent);
    perform(m_actions.nextCard, TaskCommand::NextCard);
    perform(m_actions.previousCard, TaskCommand::PreviousCard);
    on(m_actions.stopOrRetry, [this] { stopOrRetry(); });
    on(m_actions.note, [this] { editNote(this, m_controller); });
    on(m_actions.skipOrFlag, [this] { skipOrFlag(this, m_controller); });
    on(m_actions.rawView, [this] { refresh(); });
    on(m_actions.guidelines,
       [this] { showingErrors(this, [this] { showGuidelines(this, readSetup(*m_study)); }); });
    on(m_actions.details, [this] {
        DetailsDialog dialog(this, m_controller.view(), m_view->textStyle());
        if (dialog.exec() == QDialog::Accepted)
            m_controller.perform(dialog.chosen());
    });
    for (const auto& [action, direction] : {std::pair{m_actions.earlier, TaskCommand::Earlier},
                                            std::pair{m_actions.later, TaskCommand::Later}}) {
        on(action, [this, step = direction] {
            if (mayLeaveTask())
                m_controller.perform(step);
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
    const size_t card = m_controller.view().activeCard;
    const LiveStates states = m_controller.live().states();
    // All of the study's addresses at once: asking about this card's alone would say which system it is.
    if (states.contains(card) && (states.at(card).fault != ChatFault::NotApproved ||
                                  askToApprove(this, readSetup(*m_study).endpoints)))
        m_controller.perform(action::OnCard{CardCommand::StopOrRetry});
}

std::optional<TaskViewState> TaskPane::task() const
{
    return m_controller.hasTask() ? std::optional(m_controller.view()) : std::nullopt;
}

void TaskPane::enableActions(const std::optional<TaskViewState>& task)
{
    const bool inTask = isVisible() && task;
    const bool playing = inTask && task->isPlaying;
    for (QAction* action : {m_actions.earlier, m_actions.history, m_actions.guidelines})
        action->setEnabled(isVisible());
    for (QAction* action : {m_actions.note, m_actions.skipOrFlag, m_actions.rawView})
        action->setEnabled(inTask);
    for (QAction* action :
         {m_actions.couldNotAnswer, m_actions.changeReply, m_actions.writeAnswer, m_actions.details})
        action->setEnabled(playing);
    for (QAction* action : {m_actions.stopOrRetry, m_actions.goOnWithout})
        action->setEnabled(playing && task->cards[task->activeCard].hints.contains(CardCommand::StopOrRetry));
    m_actions.reuseReply->setEnabled(playing && task->hasLastReply);
    for (QAction* action : {m_actions.nextCard, m_actions.previousCard})
        action->setEnabled(inTask && task->cards.size() > 1);
    m_actions.editIntent->setEnabled(playing && task->intent && task->intent->canChange);
    m_actions.undo->setEnabled(isVisible() && m_controller.canUndo());
    m_actions.redo->setEnabled(inTask && task->canRedo);
    m_actions.later->setEnabled(inTask && task->isRevision);
}

bool TaskPane::mayLeaveTask()
{
    if (!m_controller.hasTask() || !m_controller.view().hasUnsubmittedChanges)
        return true;
    return confirm(
        this,
        Tr::tr("You changed this task but didn't submit it. If you leave, your earlier labels are kept."),
        Tr::tr("Drop the Changes"));
}

void TaskPane::refresh()
{
    const std::optional<TaskViewState> shown = task();
    const QWidget* focused = QApplication::focusWidget();
    const std::optional<std::tuple<Task, Step, size_t>> place =
        shown ? std::optional(std::tuple{shown->task, shown->step, shown->activeCard}) : std::nullopt;
    const bool moved = std::exchange(m_place, place) != place;

    const QString problem = m_controller.problem();
    m_problem->say(
        problem.isEmpty() || !shown
            ? problem
            : Tr::tr("Not saved: %1 Your work is still here. Try again, or save it elsewhere.").arg(problem),
        Tone::Bad);
    m_revising->say(shown ? shown->revising : QString(), Tone::Accent);
    m_tip->say(shown ? shown->tip : QString(), Tone::Accent);
    m_hasQuestions = shown && shown->hasQuestions;

    m_header->refresh(shown);
    if (shown)
        m_view->refresh(*shown);
    m_view->setVisible(shown.has_value());
    m_ending->setVisible(!shown);
    refreshEnding();
    enableActions(shown);
    claimHeight();
    // Each level of nesting asks the next for a new layout. Left to the event loop, each would be painted.
    for (int level = 0; level < 6; ++level)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);

    if (isVisible() && (moved || !problem.isEmpty()))
        Viewport::showFromTop(problem.isEmpty() ? static_cast<QWidget*>(m_view) : m_problem);

    // Someone who is tabbing through the buttons keeps their place for as long as the task keeps its own.
    const bool keepsButton = !moved && focused && focused->inherits("QAbstractButton") &&
                             focused == QApplication::focusWidget() && isAncestorOf(focused);
    m_keyboardHome = shown ? m_view->keyboardHome() : m_ending;
    if (isVisible() && !keepsButton)
        m_keyboardHome->setFocus();
}

/** Short of room, the page scrolls past the header and the banners, and the task stays whole. */
void TaskPane::claimHeight()
{
    constexpr int fewestLinesOfTask = 19;
    constexpr int linesForQuestions = 15; // which lie below the cards when the text is large
    const bool asksMore = isCramped() && m_hasQuestions;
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
    const TaskProgress progress = m_controller.progress().value_or(TaskProgress{.isOpenEnded = true});
    Ending ending = endingOf(m_controller.end(), progress);
    if (progress.total == 0 && !progress.isOpenEnded)
        ending = {Tr::tr("Nothing to label yet"),
                  Tr::tr("Import a file of queries, or drop one on this window.")};
    else if (m_isPack)
        ending.text += '\n' + Tr::tr("Hand in your work, and send that file to the study's lead.");
    m_endingTitle->setText(m_controller.problem().isEmpty() ? ending.title
                                                            : Tr::tr("The next task can't be opened"));
    m_endingText->setText(ending.text);
    m_onward->setVisible(m_controller.end() == QueueEnd::Finished);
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
    enableActions({});
}

} // namespace secondturn
