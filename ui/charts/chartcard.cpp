#include "ui/charts/chartcard.h"

#include "ui/charts/intervalchart.h"
#include "ui/widgets/controls.h"

namespace secondturn {

ChartCard::ChartCard(const char* name, const QString& question, const QString& measure,
                     const QString& reading)
    : m_legend(row({}))
    , m_chart(new IntervalChart)
    , m_needs(makeParagraph({}, TextRole::Muted))
{
    setObjectName(name);
    m_chart->setAccessibleName(question);
    m_needs->setAlignment(Qt::AlignCenter);
    m_needs->setMinimumHeight(8 * fontMetrics().height());
    constexpr int takesTheRoom = 100;
    hold(column({makeLabel(question, TextRole::Heading),
                 row({{makeParagraph(measure, TextRole::Caption), 1}, m_legend}),
                 {m_chart, takesTheRoom},
                 {m_needs, takesTheRoom},
                 Stretch(),
                 makeParagraph(reading, TextRole::Caption)},
                4));
    m_chart->hide();
}

void ChartCard::setTable(const IntervalTable& table)
{
    m_chart->setTable(table);
    m_chart->setVisible(table.hasValues());
    showText(m_needs, table.hasValues() ? QString() : table.needs);
    showLegend();
}

const IntervalTable& ChartCard::table() const
{
    return m_chart->table();
}

void ChartCard::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::StyleChange)
        showLegend();
}

void ChartCard::showLegend()
{
    clearLayout(m_legend);
    const QStringList& names = table().series;
    for (qsizetype series = 0; names.size() > 1 && series < names.size(); ++series) {
        QLabel* entry = makeLabel(seriesSymbol(series) + ' ' + names[series], TextRole::Caption);
        entry->setStyleSheet("color: " + seriesColor(series).name());
        m_legend->addWidget(entry);
    }
}

} // namespace secondturn
