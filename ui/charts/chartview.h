#pragma once

#include "models/charts/chart.h"

#include <QWidget>

class QCustomPlot;

namespace secondturn {

/** A chart on screen, with a tooltip and a click for every mark. */
class ChartView : public QWidget
{
    Q_OBJECT

public:
    ChartView();

    void setChart(const Chart& chart);
    const Chart& chart() const { return m_chart; }
    QPoint centreOf(Mark mark) const;

signals:
    void markClicked(secondturn::Mark mark);

protected:
    bool event(QEvent* event) override;

private:
    void draw();
    std::optional<Mark> markAt(const QPointF& point) const;
    std::optional<Mark> openableAt(const QPointF& point) const;
    QString describe(Mark mark) const;

    QCustomPlot* m_plot;
    Chart m_chart;
    int m_drawnWidth = 0;
};

} // namespace secondturn
