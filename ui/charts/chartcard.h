#pragma once

#include "models/statistics/chartdata.h"
#include "ui/widgets/panel.h"

class QBoxLayout;
class QLabel;

namespace secondturn {

class IntervalChart;

/** A chart under its question, with a legend and a line on how to read it. An empty one says what it needs.
 */
class ChartCard : public Panel
{
public:
    ChartCard(const char* name, const QString& question, const QString& measure, const QString& reading);

    void setTable(const IntervalTable& table);
    const IntervalTable& table() const;

protected:
    void changeEvent(QEvent* event) override;

private:
    void showLegend();

    QBoxLayout* m_legend;
    IntervalChart* m_chart;
    QLabel* m_needs;
};

} // namespace secondturn
