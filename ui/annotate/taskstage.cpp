#include "ui/annotate/taskstage.h"

#include "ui/widgets/controls.h"

namespace secondturn {

TaskStage::TaskStage(QWidget* query, QWidget* intent, QWidget* tagging, QWidget* cards, QWidget* questions)
    : m_briefLayout(row({query, intent}, 12))
    , m_brief(widgetOf(m_briefLayout))
    , m_tagging(tagging)
    , m_cards(cards)
    , m_questions(questions)
    , m_work(column({{tagging, 5}, {cards, 5}, {questions, 3}}, 12))
    , m_layout(column({m_brief, {m_work, 1}}, 12))
{
    setLayout(m_layout);
}

void TaskStage::refresh(const TaskViewState& task)
{
    m_step = task.step;
    m_cardCount = static_cast<int>(task.cards.size());
    m_isBriefLong = task.hasLongBrief();
    (m_step == Step::Read ? m_cards : m_tagging)->hide();
    (m_step == Step::Read ? m_tagging : m_cards)->setVisible(m_step != Step::Read || task.tagging);
    arrange();
}

void TaskStage::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

/** Beside the work where there is a column to spare, since height is what a task is short of. */
void TaskStage::placeQuestions(int roomyColumn, int columnsTaken)
{
    const bool isBeside = (columnsTaken + 1) * roomyColumn * 3 / 4 <= width();
    m_work->setDirection(isBeside ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    const bool isAlone = m_tagging->isHidden() && m_cards->isHidden();
    m_questions->setMinimumWidth(
        isBeside && !isAlone ? width() / (std::max(columnsTaken, m_cardCount) > 2 ? 4 : 3) : 0);
    m_work->setStretchFactor(m_questions, isBeside && !isAlone ? 0 : 3);
}

void TaskStage::arrange()
{
    const int roomyColumn = 20 * fontMetrics().height();
    // Cards are played one at a time, so two in view are enough until they are ranked.
    const int cardsInView = m_step == Step::RolePlay ? std::min(m_cardCount, 2) : m_cardCount;
    const bool isBeside =
        m_step >= Step::RolePlay && m_isBriefLong && (cardsInView + 1) * roomyColumn <= width();
    placeQuestions(roomyColumn, m_step == Step::Read ? 2 : cardsInView + isBeside);
    m_layout->setDirection(isBeside ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_briefLayout->setDirection(isBeside ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    if (isBeside) {
        m_briefLayout->setStretch(0, 1);
        m_briefLayout->setStretch(1, 0);
        m_brief->setMaximumHeight(QWIDGETSIZE_MAX);
        m_brief->setFixedWidth(width() * (m_cardCount == 1 ? 38 : 30) / 100);
        return;
    }
    m_briefLayout->setStretch(0, 5);
    m_briefLayout->setStretch(1, isCramped() ? 7 : 4);
    const int percent = m_step == Step::Read ? 52 : isCramped() ? 40 : 33;
    m_brief->setMinimumWidth(0);
    m_brief->setMaximumSize(QWIDGETSIZE_MAX, height() * percent / 100);
}

} // namespace secondturn
