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
    SectionView();

    /** The charts follow one by one, so that the window goes on answering. */
    void display(std::vector<Chart> charts, const std::vector<Headline>& headlines = {});
    /** From the next display() on. A saved chart would not say that it shows only a sample. */
    void setProvisional(bool isProvisional) { m_isProvisional = isProvisional; }
    bool isFilling() const { return m_shown < m_charts.size(); }

signals:
    void markOpened(const secondturn::Chart& chart, secondturn::Mark mark);
    void picked(secondturn::Choice choice, const QString& option);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showNextChart();
    void arrange();

    FlowLayout* m_tiles;
    QGridLayout* m_grid;
    std::vector<Chart> m_charts;
    size_t m_shown = 0;
    bool m_isProvisional = false;
    std::vector<ChartCard*> m_cards;
    QTimer m_filling;
};

} // namespace secondturn
