#include "ui/analyze/sectionview.h"

#include "ui/analyze/stattile.h"
#include "ui/charts/chartcard.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/scroller.h"

#include <QGridLayout>

namespace secondturn {

SectionView::SectionView(Section section)
    : m_section(section)
    , m_tiles(row({}, 12))
    , m_grid(new QGridLayout)
{
    m_grid->setSpacing(12);
    m_grid->setColumnStretch(0, 1);
    m_grid->setColumnStretch(1, 1);
    setLayout(column({new Scroller(column({m_tiles, m_grid, Stretch()}, 12))}));
}

void SectionView::display(const Statistics& statistics, const ChartChoices& choices)
{
    clearLayout(m_tiles);
    if (m_section == Section::Overview) {
        for (const Headline& headline : headlinesOf(statistics)) {
            auto* tile = new StatTile(headline);
            tile->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
            m_tiles->addWidget(tile);
        }
    }
    const std::vector<Chart> charts = chartsOf(m_section, statistics, choices);
    for (size_t i = 0; i < charts.size(); ++i) {
        if (i < m_cards.size()) {
            m_cards[i]->setChart(charts[i]);
            continue;
        }
        auto* card = m_cards.emplace_back(new ChartCard(charts[i]));
        connect(card, &ChartCard::markOpened, this,
                [this, card](Mark mark) { emit markOpened(card->chart(), mark); });
        connect(card, &ChartCard::picked, this, &SectionView::picked);
    }
    arrange();
}

void SectionView::arrange()
{
    constexpr qsizetype mostColumnsInHalf = 7;
    const auto isWide = [this](size_t i) {
        return i >= m_cards.size() || m_cards[i]->chart().columns.size() > mostColumnsInHalf;
    };
    for (ChartCard* card : m_cards)
        m_grid->removeWidget(card);
    for (size_t i = 0, line = 0; i < m_cards.size(); ++line) {
        const bool isAlone = isWide(i) || isWide(i + 1);
        m_grid->addWidget(m_cards[i++], static_cast<int>(line), 0, 1, isAlone ? 2 : 1);
        if (!isAlone)
            m_grid->addWidget(m_cards[i++], static_cast<int>(line), 1);
    }
}

} // namespace secondturn
