#pragma once

#include "models/charts/catalogue.h"

#include <QTimer>
#include <QWidget>

class QGridLayout;

namespace secondturn {

class ChartCard;
class FlowLayout;

/** One section's charts, two abreast where there is room. */
class SectionView : public QWidget
{
    Q_OBJECT

public:
    explicit SectionView(Section section);

    /** The charts follow one by one, so that the window goes on answering. */
    void display(const Statistics& statistics, const ChartChoices& choices);
    bool isFilling() const { return m_shown < m_charts.size(); }

signals:
    void markOpened(const secondturn::Chart& chart, secondturn::Mark mark);
    void picked(secondturn::Choice choice, const QString& option);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showNextChart();
    void arrange();

    Section m_section;
    FlowLayout* m_tiles;
    QGridLayout* m_grid;
    std::vector<Chart> m_charts;
    size_t m_shown = 0;
    std::vector<ChartCard*> m_cards;
    QTimer m_filling;
};

} // namespace secondturn
