#include "ui/annotate/cardgrid.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QStyle>

namespace secondturn {

namespace {

constexpr int cardGap = 12;

} // namespace

CardGrid::CardGrid(TaskController& controller, const TaskActions& actions)
    : Scroller(new QVBoxLayout)
    , m_controller(controller)
    , m_actions(actions)
{
    // The cards are placed by hand: a layout would size them by their text, and they must all be alike.
    delete widget()->layout();
    setWidgetResizable(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAsNeeded);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void CardGrid::refresh(const TaskViewState& task, TextStyle style)
{
    m_count = static_cast<int>(task.cards.size());
    m_playing = task.step == Step::RolePlay;
    while (std::ssize(m_cards) < m_count)
        m_cards.emplace_back(new CandidateCard(m_controller, m_actions, m_cards.size()))->setParent(widget());
    for (int i = 0; i < std::ssize(m_cards); ++i) {
        m_cards[i]->refresh(task, style);
        m_cards[i]->setVisible(i < m_count);
    }
    arrange();

    const std::tuple focus{task.activeCard, task.step, task.task};
    if (std::exchange(m_focus, focus) != focus)
        revealActiveCard();
}

void CardGrid::revealActiveCard()
{
    if (activeCard())
        ensureWidgetVisible(activeCard(), 3 * cardGap, 0);
}

void CardGrid::refreshCard(const TaskViewState& task, size_t card, TextStyle style)
{
    if (card < static_cast<size_t>(m_count))
        m_cards[card]->refresh(task, style);
}

CandidateCard* CardGrid::activeCard() const
{
    const size_t active = std::get<size_t>(m_focus);
    return active < static_cast<size_t>(m_count) ? m_cards[active] : nullptr;
}

/** A scroll area would swallow the arrows and page keys that a reply box passes up to the task. */
void CardGrid::keyPressEvent(QKeyEvent* event)
{
    event->ignore();
}

void CardGrid::resizeEvent(QResizeEvent* event)
{
    Scroller::resizeEvent(event);
    arrange();
    revealActiveCard();
}

void CardGrid::arrange()
{
    const int line = fontMetrics().height();
    const int narrowest = 14 * line;
    const int lowest = (m_playing ? 27 : 15) * line; // the controls of role-play take half of that
    const int count = std::max(m_count, 1);
    const int fitting = std::max(1, (width() + cardGap) / (narrowest + cardGap));
    const int rowsNeeded = (count + fitting - 1) / fitting;
    // Rows too low to read are worse than one row that scrolls, with the edge of the next card in view.
    const bool scrolls = rowsNeeded > 1 && rowsNeeded * lowest > height();
    const int rows = scrolls ? 1 : rowsNeeded;
    const int columns = (count + rows - 1) / rows;
    const int stride = scrolls ? (width() - 3 * cardGap) / fitting : (width() + cardGap) / columns;
    const int fullHeight = height() - (scrolls ? cardGap : 0);
    const int cardHeight = (fullHeight + cardGap) / rows - cardGap;

    widget()->resize(columns * stride - cardGap, fullHeight);
    for (int i = 0; i < m_count; ++i)
        m_cards[i]->setGeometry(QStyle::visualRect(
            layoutDirection(), widget()->rect(),
            {i % columns * stride, i / columns * (cardHeight + cardGap), stride - cardGap, cardHeight}));
}

} // namespace secondturn
