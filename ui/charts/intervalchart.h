#pragma once

#include "models/statistics/chartdata.h"

#include <QWidget>

class QCustomPlot;

namespace secondturn {

/** A dot and a 95% interval for each estimate, with its n beside it. Series differ in shape as well as
 * colour. */
class IntervalChart : public QWidget
{
public:
    IntervalChart();

    void setTable(const IntervalTable& table);
    const IntervalTable& table() const { return m_table; }

protected:
    bool event(QEvent* event) override;

private:
    void draw();
    void drawAxes();
    void drawSeries(qsizetype series);
    double keyOf(size_t row, qsizetype series) const;
    QString describeRow(const IntervalTable::Row& row) const;

    QCustomPlot* m_plot;
    IntervalTable m_table;
};

QColor seriesColor(qsizetype series);
QString seriesSymbol(qsizetype series);

} // namespace secondturn
