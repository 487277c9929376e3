#include "ui/charts/intervalchart.h"

#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"

#include <qcustomplot.h>

namespace secondturn {

QColor seriesColor(qsizetype series)
{
    return series == 0 ? colors().accent : colors().secondSeries;
}

QString seriesSymbol(qsizetype series)
{
    return series == 0 ? "●" : "■";
}

IntervalChart::IntervalChart()
    : m_plot(new QCustomPlot)
{
    m_plot->setFocusPolicy(Qt::NoFocus);
    m_plot->setLocale(QLocale());
    m_plot->setNoAntialiasingOnDrag(false);
    // Cached labels are drawn at the wrong size on high-DPI screens.
    m_plot->setPlottingHint(QCP::phCacheLabels, false);
    setLayout(column({m_plot}));
}

void IntervalChart::setTable(const IntervalTable& table)
{
    m_table = table;
    QStringList spoken;
    for (const IntervalTable::Row& row : table.rows)
        spoken << describeRow(row);
    setAccessibleDescription(spoken.join('\n'));

    const int line = fontMetrics().height();
    const int rowHeight = line * static_cast<int>(table.series.size()) + line / 2;
    const int rows = static_cast<int>(table.rows.size());
    setMinimumHeight(rows * rowHeight + 2 * line);
    setMaximumHeight(rows * rowHeight * 7 / 4 + 2 * line);
    draw();
}

double IntervalChart::keyOf(size_t row, qsizetype series) const
{
    const auto count = static_cast<double>(m_table.series.size());
    return static_cast<double>(row) + (static_cast<double>(series) - (count - 1) / 2) * 0.68 / count;
}

void IntervalChart::draw()
{
    m_plot->clearPlottables();
    m_plot->clearItems();
    m_plot->setBackground(colors().surface);
    drawAxes();
    for (qsizetype series = 0; series < m_table.series.size(); ++series)
        drawSeries(series);
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

void IntervalChart::drawAxes()
{
    auto names = QSharedPointer<QCPAxisTickerText>::create();
    auto counts = QSharedPointer<QCPAxisTickerText>::create();
    double lowest = 0;
    for (size_t row = 0; row < m_table.rows.size(); ++row) {
        const QString label = m_table.rows[row].label.left(200).simplified();
        names->addTick(static_cast<double>(row),
                       fontMetrics().elidedText(label, Qt::ElideMiddle, width() * 3 / 10));
        for (qsizetype series = 0; series < m_table.series.size(); ++series) {
            const Estimate& estimate = m_table.rows[row].estimates[series];
            if (!estimate.value)
                continue;
            counts->addTick(keyOf(row, series), Tr::tr("%1, n = %2")
                                                    .arg(formatValue(*estimate.value, m_table.scale),
                                                         QLocale().toString(estimate.n)));
            lowest = std::min({lowest, *estimate.value, estimate.interval.value_or(Interval()).low});
        }
    }
    const double step = lowest < -0.25 ? 0.5 : 0.25;
    const int firstTick = static_cast<int>(std::floor(lowest / step));
    auto values = QSharedPointer<QCPAxisTickerText>::create();
    for (int tick = firstTick; tick * step <= 1; ++tick)
        values->addTick(tick * step, formatValue(tick * step, m_table.scale));

    for (const auto& [axis, ticker] : {std::pair{m_plot->xAxis, values}, std::pair{m_plot->yAxis, names},
                                       std::pair{m_plot->yAxis2, counts}}) {
        axis->setVisible(true);
        axis->setTicker(ticker);
        axis->setBasePen(Qt::NoPen);
        axis->setTickPen(Qt::NoPen);
        axis->setTickLabelFont(axis == m_plot->yAxis ? font() : scaledFont(0.9));
        axis->setTickLabelColor(axis == m_plot->yAxis ? colors().text : colors().muted);
        axis->setTickLabelPadding(axis == m_plot->xAxis ? 4 : 14);
        axis->grid()->setVisible(axis == m_plot->xAxis);
        axis->setRangeReversed(axis != m_plot->xAxis);
        axis->setRange(-0.5, static_cast<double>(m_table.rows.size()) - 0.5);
    }
    m_plot->xAxis->setRange(firstTick * step - 0.03, 1.03);
    m_plot->xAxis->grid()->setPen(QPen(colors().border, 1));
    m_plot->xAxis->grid()->setZeroLinePen(QPen(colors().outline, 1));
    m_plot->axisRect()->setMinimumMargins({0, 4, 0, 0});
}

void IntervalChart::drawSeries(qsizetype series)
{
    const QColor color = seriesColor(series);
    QCPGraph* dots = m_plot->addGraph(m_plot->yAxis, m_plot->xAxis);
    dots->setLineStyle(QCPGraph::lsNone);
    dots->setScatterStyle(QCPScatterStyle(series == 0 ? QCPScatterStyle::ssCircle : QCPScatterStyle::ssSquare,
                                          color, color, series == 0 ? 9 : 8));
    for (size_t row = 0; row < m_table.rows.size(); ++row) {
        const Estimate& estimate = m_table.rows[row].estimates[series];
        const double key = keyOf(row, series);
        if (estimate.value) {
            dots->addData(key, *estimate.value);
        } else {
            auto* why = new QCPItemText(m_plot);
            why->position->setTypeX(QCPItemPosition::ptAxisRectRatio);
            why->position->setCoords(0.04, key);
            why->setPositionAlignment(Qt::AlignLeft | Qt::AlignVCenter);
            why->setClipToAxisRect(false);
            why->setPadding({3, 1, 3, 1});
            why->setText(estimate.why);
            why->setFont(scaledFont(0.9));
            why->setColor(colors().muted);
            why->setBrush(colors().surface);
        }
        if (estimate.interval) {
            auto* bar = new QCPItemLine(m_plot);
            bar->start->setCoords(estimate.interval->low, key);
            bar->end->setCoords(estimate.interval->high, key);
            bar->setPen(QPen(color, 2));
        }
    }
}

QString IntervalChart::describeRow(const IntervalTable::Row& row) const
{
    QStringList lines{row.label};
    for (qsizetype series = 0; series < m_table.series.size(); ++series)
        lines << Tr::tr("%1: %2").arg(m_table.series[series],
                                      describeEstimate(row.estimates[series], m_table.scale));
    return lines.join('\n');
}

bool IntervalChart::event(QEvent* event)
{
    if (event->type() == QEvent::StyleChange || event->type() == QEvent::Resize)
        draw();
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const int row = qRound(m_plot->yAxis->pixelToCoord(help->pos().y()));
    const bool onRow = row >= 0 && row < std::ssize(m_table.rows);
    QToolTip::showText(help->globalPos(), onRow ? plainToolTip(describeRow(m_table.rows[row])) : QString(),
                       this);
    return true;
}

} // namespace secondturn
