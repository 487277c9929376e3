#include "ui/analyze/sectionview.h"

#include "ui/analyze/stattile.h"
#include "ui/charts/chartcard.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/scroller.h"

#include <QGridLayout>

namespace secondturn {

SectionView::SectionView()
    : m_tiles(new FlowLayout({}, 12))
    , m_grid(new QGridLayout)
{
    m_grid->setSpacing(12);
    m_grid->setColumnStretch(0, 1);
    m_grid->setColumnStretch(1, 1);
    setLayout(column({new Scroller(column({m_tiles, m_grid, Stretch()}, 12))}));
    m_filling.setSingleShot(true);
    m_filling.setInterval(1);
    connect(&m_filling, &QTimer::timeout, this, &SectionView::showNextChart);
}

void SectionView::display(std::vector<Chart> charts, const std::vector<Headline>& headlines)
{
    clearLayout(m_tiles);
    for (const Headline& headline : headlines)
        m_tiles->add({new StatTile(headline), 1});
    m_charts = std::move(charts);
    for (; m_cards.size() > m_charts.size(); m_cards.pop_back())
        delete m_cards.back();
    m_shown = 0;
    m_charts.empty() ? m_filling.stop() : m_filling.start();
}

void SectionView::showNextChart()
{
    const Chart& chart = m_charts[m_shown];
    m_cards.resize(std::max(m_cards.size(), m_shown + 1));
    if (ChartCard*& card = m_cards[m_shown]; card && card->chart().id == chart.id) {
        card->setChart(chart);
    } else {
        delete std::exchange(card, new ChartCard(chart));
        connect(card, &ChartCard::markOpened, this,
                [this, made = card](Mark mark) { emit markOpened(made->chart(), mark); });
        connect(card, &ChartCard::picked, this, &SectionView::picked);
    }
    m_cards[m_shown++]->allowSaving(!m_isProvisional);
    arrange();
    if (isFilling())
        m_filling.start();
}

void SectionView::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void SectionView::arrange()
{
    constexpr qsizetype mostColumnsInHalf = 7;
    const bool isNarrow = width() < 54 * fontMetrics().height();
    const auto isWide = [&](size_t i) {
        return isNarrow || i >= m_charts.size() || m_charts[i].hasLongNames ||
               m_charts[i].columns.size() > mostColumnsInHalf;
    };
    for (ChartCard* card : m_cards)
        m_grid->removeWidget(card);
    for (size_t i = 0, line = 0; i < m_cards.size(); ++line) {
        const bool isAlone = isWide(i) || isWide(i + 1);
        m_grid->addWidget(m_cards[i++], static_cast<int>(line), 0, 1, isAlone ? 2 : 1);
        if (!isAlone && i < m_cards.size())
            m_grid->addWidget(m_cards[i++], static_cast<int>(line), 1);
    }
}

} // namespace secondturn
