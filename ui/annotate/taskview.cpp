#include "ui/annotate/taskview.h"

#include "ui/annotate/cardgrid.h"
#include "ui/annotate/intentpanel.h"
#include "ui/annotate/querypanel.h"
#include "ui/annotate/questionpanel.h"
#include "ui/annotate/taggingpanel.h"
#include "ui/annotate/taskfooter.h"
#include "ui/annotate/taskstage.h"
#include "ui/widgets/controls.h"
#include "ui/window/actions.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>

namespace secondturn {

namespace {

/** Which of the `count` actions from `first` on has this key. */
std::optional<int> numberedKey(Action first, qsizetype count, const QKeyEvent& event)
{
    for (int index = 0; index < count; ++index) {
        if (isKeyOf(nthAction(first, index), event))
            return index;
    }
    return std::nullopt;
}

} // namespace

TaskView::TaskView(TaskController& controller, const TaskActions& actions)
    : m_controller(controller)
    , m_actions(actions)
    , m_query(new QueryPanel(controller))
    , m_intent(new IntentPanel(controller, actions))
    , m_tagging(new TaggingPanel(controller))
    , m_cards(new CardGrid(controller, actions))
    , m_questions(new QuestionPanel(controller))
    , m_stage(new TaskStage(m_query, m_intent, m_tagging, m_cards, m_questions))
    , m_footer(new TaskFooter(controller, actions))
{
    setObjectName("taskView");
    setAccessibleName(Tr::tr("The task"));
    setFocusPolicy(Qt::ClickFocus); // it has nothing to show a focus with, so Esc leads here and Tab doesn't
    setLayout(column({{m_stage, 1}, m_footer}, 12));
    connect(&controller, &TaskController::cardChanged, this, [this](size_t card) {
        m_task = m_controller.view();
        m_cards->refreshCard(m_task, card, textStyle());
        m_footer->refresh(m_task, isLow());
    });
}

TextStyle TaskView::textStyle() const
{
    return m_actions.rawView->isChecked() ? TextStyle::Raw : TextStyle::Rendered;
}

void TaskView::refresh(const TaskViewState& task)
{
    m_task = task;
    const TextStyle style = textStyle();
    // Qt would hand the focus of a box that is about to be hidden to whichever chip comes next.
    if (isAncestorOf(QApplication::focusWidget()) &&
        !QApplication::focusWidget()->inherits("QAbstractButton"))
        setFocus();
    m_query->refresh(task, style);
    m_intent->refresh(task, style);
    m_tagging->refresh(task);
    m_cards->refresh(task, style);
    m_questions->refresh(task);
    m_footer->refresh(task, isLow());
    m_stage->refresh(task);
}

QWidget* TaskView::keyboardHome()
{
    if (m_task.activeQuestion())
        return m_questions->editor() ? m_questions->editor() : this;
    const CandidateCard* card = m_cards->activeCard();
    QWidget* editor = m_task.intent && m_task.intent->isWriting ? m_intent->editor()
                      : card                                    ? card->editor()
                                                                : nullptr;
    return editor ? editor : this;
}

void TaskView::focusInEvent(QFocusEvent* event)
{
    // A stray click must not turn the rest of a reply into shortcuts.
    if (event->reason() == Qt::MouseFocusReason)
        keyboardHome()->setFocus();
}

void TaskView::resizeEvent(QResizeEvent* /*event*/)
{
    if (m_controller.hasTask())
        m_footer->refresh(m_task, isLow());
}

bool TaskView::isLow() const
{
    return height() < 24 * fontMetrics().height();
}

void TaskView::keyPressEvent(QKeyEvent* event)
{
    bool handled = m_controller.hasTask() &&
                   !(event->modifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier));
    if (handled && !handleCommonKey(*event) && !handleAnsweringKey(*event)) {
        const Step step = m_task.step;
        handled = step == Step::Read       ? handleReadingKey(*event)
                  : step == Step::RolePlay ? handlePlayingKey(*event)
                                           : handleRankingKey(*event);
    }
    event->setAccepted(handled);
}

bool TaskView::handleCommonKey(const QKeyEvent& event)
{
    const int key = event.key();
    const bool scrollsQuery = event.modifiers() & Qt::ShiftModifier || !m_cards->activeCard();
    if (scrollsQuery)
        m_intent->scrollByKey(key);
    if (scrollsQuery ? m_query->scrollByKey(key) : m_cards->activeCard()->scroller().scrollByKey(key))
        return true;

    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        const bool runsLeftwards =
            m_task.step == Step::Read ? m_task.query.text.isRightToLeft() : isRightToLeft();
        const int direction = (key == Qt::Key_Right) != runsLeftwards ? 1 : -1;
        if (m_task.step == Step::Read)
            m_query->moveWord(direction, event.modifiers() & Qt::ShiftModifier);
        else
            (direction > 0 ? m_actions.nextCard : m_actions.previousCard)->trigger();
        return true;
    }
    // A held key must not label the next card, or run through the steps.
    if (event.isAutoRepeat())
        return true;
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        m_controller.perform(TaskCommand::Advance);
    else if (key == Qt::Key_Escape && !hasFocus() && !m_task.activeQuestion())
        setFocus();
    else if (key == Qt::Key_Escape)
        m_controller.perform(TaskCommand::Back);
    else
        return false;
    return true;
}

/** From the first question on, no digit reaches the rest of the step: a spare one would change a label
 * unseen. */
bool TaskView::handleAnsweringKey(const QKeyEvent& event)
{
    const QString text = event.text();
    if (!m_task.isAnswering || text.isEmpty() || !text.front().isDigit())
        return false;
    m_questions->pressKey(QString::number(text.front().digitValue()));
    return true;
}

bool TaskView::handleReadingKey(const QKeyEvent& event)
{
    if (const std::optional<int> index = numberedKey(Action::Ambiguity1, ambiguityLevels, event))
        m_controller.perform(action::SetAmbiguity{*index + 1});
    else if (event.key() == Qt::Key_Space)
        m_query->markSelection();
    else // on a layout with other letters, the text is that letter and the key a Latin one
        return m_tagging->pressTagKey(event.text().toUpper()) ||
               m_tagging->pressTagKey(QKeySequence(event.key()).toString());
    return true;
}

bool TaskView::handlePlayingKey(const QKeyEvent& event)
{
    const std::optional<int> index = numberedKey(Action::Solved, std::ssize(allOf<Outcome>()), event);
    if (index)
        m_controller.perform(action::SetOutcome{static_cast<Outcome>(*index)});
    return index.has_value();
}

bool TaskView::handleRankingKey(const QKeyEvent& event)
{
    const int key = event.key();
    const auto card = static_cast<size_t>(key - Qt::Key_A);
    const bool ties = event.modifiers() & Qt::ShiftModifier;
    if (key >= Qt::Key_A && card < m_task.cards.size())
        m_controller.perform(action::OnCard{ties ? CardCommand::RankTied : CardCommand::RankNext, card});
    else if (isKeyOf(Action::TieAll, event))
        m_controller.perform(TaskCommand::TieAll);
    else if (isKeyOf(Action::ClearRanks, event))
        m_controller.perform(TaskCommand::ClearRanks);
    else if (isKeyOf(Action::AllBad, event))
        m_controller.perform(TaskCommand::AllBad);
    else
        return false;
    return true;
}

} // namespace secondturn
