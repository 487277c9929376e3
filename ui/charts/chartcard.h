#pragma once

#include "models/charts/chart.h"
#include "ui/widgets/panel.h"

class QComboBox;
class QLabel;
class QTableWidget;

namespace secondturn {

class ChartView;
class Chip;

/** A chart under its question, with its choices, legend and table. An empty one says what it needs. */
class ChartCard : public Panel
{
    Q_OBJECT

public:
    explicit ChartCard(const Chart& chart);

    /** One with the same id and choices. */
    void setChart(const Chart& chart);
    void allowSaving(bool allowed);
    const Chart& chart() const;

signals:
    void markOpened(secondturn::Mark mark);
    void picked(secondturn::Choice choice, const QString& option);

protected:
    void changeEvent(QEvent* event) override;

private:
    QLayout* makePickers(const Chart& chart);
    void makeSaveMenu();
    void showLegend();
    void showBody();
    void fillTable();
    void save(const QString& suffix, const std::function<void(const Chart&, const QString& path)>& write);

    QLayout* m_legend;
    std::vector<QComboBox*> m_pickers;
    Chip* m_asTable;
    Chip* m_save;
    ChartView* m_view;
    QTableWidget* m_table;
    QLabel* m_needs;
    QLabel* m_reading;
};

} // namespace secondturn
