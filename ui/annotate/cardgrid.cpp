#include "ui/annotate/cardgrid.h"

#include <QBoxLayout>

namespace secondturn {

namespace {

constexpr int cardGap = 12;

} // namespace

CardGrid::CardGrid(TaskDesk& desk, const TaskActions& actions)
    : Scroller(new QVBoxLayout)
    , m_desk(desk)
    , m_actions(actions)
{
    // The cards are placed by hand: a layout would size them by their text, and they must all be alike.
    delete widget()->layout();
    setWidgetResizable(false);
}

void CardGrid::refresh(TextStyle style)
{
    const TaskSession& session = *m_desk.session();
    m_count = static_cast<int>(session.visibleCardCount());
    m_playing = session.step() == Step::RolePlay;
    while (std::ssize(m_cards) < m_count)
        m_cards.emplace_back(new CandidateCard(m_desk, m_actions, m_cards.size()))->setParent(widget());
    for (int i = 0; i < std::ssize(m_cards); ++i) {
        m_cards[i]->refresh(style);
        m_cards[i]->setVisible(i < m_count);
    }
    arrange();

    const std::pair focus{session.draft().activeCard, session.step()};
    if (std::exchange(m_focus, focus) != focus && activeCard())
        reveal(activeCard());
}

CandidateCard* CardGrid::activeCard() const
{
    return m_focus.first < static_cast<size_t>(m_count) ? m_cards[m_focus.first] : nullptr;
}

void CardGrid::resizeEvent(QResizeEvent* event)
{
    Scroller::resizeEvent(event);
    arrange();
}

void CardGrid::arrange()
{
    const int line = fontMetrics().height();
    const int narrowest = 14 * line;
    const int lowest = (m_playing ? 19 : 13) * line;
    const int count = std::max(m_count, 1);
    const int fitting = std::max(1, (width() + cardGap) / (narrowest + cardGap));
    const int rows = (count + fitting - 1) / fitting;
    const int columns = (count + rows - 1) / rows;
    const int cardHeight = std::max((height() + cardGap) / rows - cardGap, std::min(lowest, height()));
    const int fullHeight = rows * (cardHeight + cardGap) - cardGap;
    const int fullWidth = width() - (fullHeight > height() ? cardGap : 0); // room for the scroll bar
    const int stride = (fullWidth + cardGap) / columns;

    widget()->resize(fullWidth, fullHeight);
    for (int i = 0; i < m_count; ++i)
        m_cards[i]->setGeometry(i % columns * stride, i / columns * (cardHeight + cardGap), stride - cardGap,
                                cardHeight);
}

} // namespace secondturn
