#include "ui/charts/chartdrawing.h"

#include "models/common/tr.h"
#include "models/common/unicode.h"

#include <qcustomplot.h>

namespace secondturn {

namespace {

constexpr double smallText = 0.9;

/** Pixels for so many heights of a line, which follow the zoom. */
int inLines(double lines)
{
    return qRound(lines * QFontMetrics(scaledFont(1)).height());
}

QString fitted(const QString& text, int width, const QFont& font)
{
    return QFontMetrics(font).elidedText(drawable(excerpt(text, 400)), Qt::ElideMiddle, width);
}

QString rowName(const Chart& chart, const Chart::Row& row, int chartWidth)
{
    return fitted(row.label,
                  chart.hasLongNames ? chartWidth / 2 : std::min(chartWidth * 38 / 100, inLines(13)),
                  scaledFont(1));
}

int widestRowName(const Chart& chart, int chartWidth)
{
    int widest = 0;
    for (const Chart::Row& row : chart.rows)
        widest =
            std::max(widest, QFontMetrics(scaledFont(1)).horizontalAdvance(rowName(chart, row, chartWidth)));
    return widest;
}

double keyOf(const Chart& chart, Mark mark)
{
    const auto count = static_cast<double>(chart.columns.size());
    return static_cast<double>(mark.row) +
           (static_cast<double>(mark.column) - (count - 1) / 2) * 0.76 / count;
}

/** How a matrix's names and cells share its width. */
struct MatrixLayout {
    MatrixLayout(const Chart& chart, int width)
    {
        cellWidth =
            (width - widestRowName(chart, width) - 24) / std::max(1, static_cast<int>(chart.columns.size()));
        slanted = cellWidth < inLines(4);
        const QFontMetrics small(scaledFont(smallText));
        for (const QString& column : chart.columns) {
            headers << (slanted ? fitted(column, inLines(8), scaledFont(smallText)) : inTwoLines(column));
            headerHeight = std::max(headerHeight, slanted ? small.horizontalAdvance(headers.back())
                                                          : small.size(0, headers.back()).height());
        }
    }

    QString inTwoLines(const QString& label) const
    {
        const QFont font = scaledFont(smallText);
        const auto fits = [&](const QString& line) {
            return QFontMetrics(font).horizontalAdvance(line) <= cellWidth - 6;
        };
        static const QRegularExpression afterABreak("(?<=[ _-])");
        QStringList words = excerpt(label, 400).split(afterABreak);
        QString first = words.takeFirst();
        while (!words.isEmpty() && fits((first + words.front()).trimmed()))
            first += words.takeFirst();
        return (fitted(first.trimmed(), cellWidth - 6, font) + '\n' +
                fitted(words.join(QString()), cellWidth - 6, font))
            .trimmed();
    }

    int cellWidth = 0;
    int headerHeight = 0;
    bool slanted = false;
    QStringList headers;
};

class Drawing
{
public:
    Drawing(QCustomPlot& plot, const Chart& chart, const Colors& palette, int width)
        : m_plot(plot)
        , m_chart(chart)
        , m_palette(palette)
        , m_width(width)
    {
    }

    void draw()
    {
        m_plot.clearPlottables();
        m_plot.clearItems();
        m_plot.setBackground(m_palette.surface);
        // Cached labels are drawn at the wrong size on high-DPI screens.
        m_plot.setPlottingHint(QCP::phCacheLabels, false);
        m_plot.axisRect()->setMinimumMargins({0, 4, 2, 2});
        for (QCPAxis* axis : m_plot.axisRect()->axes())
            axis->setVisible(false);

        const auto names = label(*m_plot.yAxis, {-0.5, static_cast<double>(m_chart.rows.size()) - 0.5});
        for (size_t row = 0; row < m_chart.rows.size(); ++row)
            names->addTick(static_cast<double>(row), rowName(m_chart, m_chart.rows[row], m_width));
        m_chart.form == Chart::Form::Matrix ? drawMatrix() : drawAlongAxis();
    }

private:
    QSharedPointer<QCPAxisTickerText> label(QCPAxis& axis, const QCPRange& range)
    {
        auto ticker = QSharedPointer<QCPAxisTickerText>::create();
        const bool isNames = &axis == m_plot.yAxis;
        axis.setVisible(true);
        axis.setTicker(ticker);
        axis.setNumberFormat("f"); // or a name such as 1e5 is drawn as a power
        axis.setBasePen(Qt::NoPen);
        axis.setTickPen(Qt::NoPen);
        axis.setTickLabelFont(scaledFont(isNames ? 1 : smallText));
        axis.setTickLabelColor(isNames ? m_palette.text : m_palette.muted);
        axis.setTickLabelPadding(axis.orientation() == Qt::Horizontal ? 4 : 14);
        axis.grid()->setVisible(false);
        axis.setRangeReversed(axis.orientation() == Qt::Vertical);
        axis.setRange(range);
        return ticker;
    }

    QCPItemText* addText(const QString& text, QPointF place, const QColor& color)
    {
        auto* item = new QCPItemText(&m_plot);
        item->position->setCoords(place);
        item->setText(text);
        item->setFont(scaledFont(smallText));
        item->setColor(color);
        item->setClipToAxisRect(false);
        return item;
    }

    void addLine(QPointF from, QPointF to, const QPen& pen)
    {
        auto* line = new QCPItemLine(&m_plot);
        line->start->setCoords(from);
        line->end->setCoords(to);
        line->setPen(pen);
    }

    void addBox(const QRectF& box, const QColor& fill, const QPen& pen)
    {
        auto* item = new QCPItemRect(&m_plot);
        item->topLeft->setCoords(box.topLeft());
        item->bottomRight->setCoords(box.bottomRight());
        item->setBrush(fill);
        item->setPen(pen);
    }

    void drawAlongAxis()
    {
        const std::vector<double> ticks = m_chart.ticks();
        const double margin = (ticks.back() - ticks.front()) * 0.03;
        const auto values = label(*m_plot.xAxis, {ticks.front() - margin, ticks.back() + margin});
        for (const double tick : ticks)
            values->addTick(tick, m_chart.scale == Scale::Amount ? QLocale().toString(tick)
                                                                 : formatValue(tick, m_chart.scale));
        m_plot.xAxis->grid()->setVisible(true);
        m_plot.xAxis->grid()->setPen(QPen(m_palette.border, 1));
        m_plot.xAxis->grid()->setZeroLinePen(QPen(m_palette.outline, 1));
        const QCPRange rows = m_plot.yAxis->range();
        if (m_chart.reference)
            addLine({*m_chart.reference, rows.lower}, {*m_chart.reference, rows.upper},
                    QPen(m_palette.muted, 1, Qt::DashLine));

        const auto figures = label(*m_plot.yAxis2, rows);
        for (qsizetype series = 0; series < m_chart.columns.size(); ++series) {
            constexpr QCPScatterStyle::ScatterShape shapes[] = {
                QCPScatterStyle::ssCircle, QCPScatterStyle::ssSquare, QCPScatterStyle::ssTriangle};
            const QColor color = seriesColor(series, m_palette);
            QCPGraph* dots = m_plot.addGraph(m_plot.yAxis, m_plot.xAxis);
            dots->setLineStyle(QCPGraph::lsNone);
            dots->setScatterStyle(QCPScatterStyle(shapes[series % 3], color, color, inLines(0.5)));
        }
        for (const Mark mark : m_chart.marks()) {
            const Estimate& cell = m_chart.at(mark);
            const double key = keyOf(m_chart, mark);
            const QColor color = seriesColor(static_cast<qsizetype>(mark.column), m_palette);
            if (!cell.value) {
                // Not the series' symbol, which would read as a mark at the start of the axis.
                const QString reason =
                    hasLegend(m_chart)
                        ? Tr::tr("%1: %2").arg(m_chart.columns[static_cast<qsizetype>(mark.column)], cell.why)
                        : cell.why;
                QCPItemText* why =
                    addText(QFontMetrics(scaledFont(smallText))
                                .elidedText(reason, Qt::ElideRight,
                                            m_width - widestRowName(m_chart, m_width) - inLines(3)),
                            {ticks.front(), key}, m_palette.muted);
                why->setPositionAlignment(Qt::AlignLeft | Qt::AlignVCenter);
                why->setBrush(m_palette.surface);
                continue;
            }
            figures->addTick(key, describeEstimate({cell.value, {}, {}, cell.evidence}, m_chart.scale));
            if (cell.interval)
                addLine({cell.interval->low, key}, {cell.interval->high, key}, QPen(color, 2));
            if (m_chart.form == Chart::Form::Bars)
                addBox({0, key - 0.3, *cell.value, 0.6}, color, Qt::NoPen);
            else
                m_plot.graph(static_cast<int>(mark.column))->addData(key, *cell.value);
        }
    }

    QColor shade(double share) const
    {
        const QColor& full = share < 0 ? m_palette.secondSeries : m_palette.accent;
        const auto mix = [weight = static_cast<float>(std::min(std::abs(share), 1.0))](float from, float to) {
            return std::lerp(from, to, weight);
        };
        const QColor& none = m_palette.bubble;
        return QColor::fromRgbF(mix(none.redF(), full.redF()), mix(none.greenF(), full.greenF()),
                                mix(none.blueF(), full.blueF()));
    }

    void drawMatrix()
    {
        const MatrixLayout layout(m_chart, m_width);
        const QCPRange columns(-0.5, static_cast<double>(m_chart.columns.size()) - 0.5);
        m_plot.xAxis->setRange(columns);
        const auto headers = label(*m_plot.xAxis2, columns);
        m_plot.xAxis2->setTickLabelRotation(layout.slanted ? -90 : 0);
        for (qsizetype column = 0; column < layout.headers.size(); ++column)
            headers->addTick(static_cast<double>(column), layout.headers[column]);

        const double lowest = m_chart.scale == Scale::Rating ? 1 : 0;
        const double highest = m_chart.scale == Scale::Coefficient ? 1 : m_chart.ticks().back();
        for (const Mark mark : m_chart.marks()) {
            const Estimate& cell = m_chart.at(mark);
            const QPointF centre(static_cast<double>(mark.column), static_cast<double>(mark.row));
            const QColor fill =
                cell.value ? shade((*cell.value - lowest) / (highest - lowest)) : m_palette.surface;
            addBox({centre - QPointF(0.5, 0.5), QSizeF(1, 1)}, fill, QPen(m_palette.surface, 2));

            QCPItemText* text =
                addText(cell.value ? formatValue(*cell.value, m_chart.scale) : "–", centre, inkOn(fill));
            if (layout.cellWidth < inLines(2.5))
                text->setFont(scaledFont(0.72));
            text->setVisible(QFontMetrics(text->font()).horizontalAdvance(text->text()) < layout.cellWidth);
        }
    }

    QCustomPlot& m_plot;
    const Chart& m_chart;
    const Colors& m_palette;
    int m_width;
};

} // namespace

QString drawable(QString text)
{
    static const QRegularExpression forbiddenInXml(R"([\p{Cc}\x{fffe}\x{ffff}])");
    return text.replace(forbiddenInXml, QStringLiteral("�"));
}

QColor seriesColor(qsizetype series, const Colors& palette)
{
    return std::array{palette.accent, palette.secondSeries, palette.muted}[series % 3];
}

QString seriesSymbol(qsizetype series)
{
    return QStringList{"●", "■", "▲"}[series % 3];
}

bool hasLegend(const Chart& chart)
{
    return chart.form != Chart::Form::Matrix && chart.columns.size() > 1;
}

void drawChart(QCustomPlot& plot, const Chart& chart, const Colors& palette, int width)
{
    Drawing(plot, chart, palette, width).draw();
}

int chartHeight(const Chart& chart, int width)
{
    const int line = inLines(1);
    const int rows = static_cast<int>(chart.rows.size());
    if (chart.form == Chart::Form::Matrix)
        return rows * (rows > 12 ? line * 4 / 3 : line * 2) + MatrixLayout(chart, width).headerHeight + line;
    const int series = static_cast<int>(chart.columns.size());
    return rows * (series > 1 ? series * line + line * 2 / 3
                   : rows > 8 ? line * 4 / 3
                              : line * 9 / 5) +
           2 * line;
}

QRectF markArea(const QCustomPlot& plot, const Chart& chart, Mark mark)
{
    const auto y = [&](double key) { return plot.yAxis->coordToPixel(key); };
    if (chart.form == Chart::Form::Matrix) {
        const auto row = static_cast<double>(mark.row);
        const auto column = static_cast<double>(mark.column);
        return {QPointF(plot.xAxis->coordToPixel(column - 0.5), y(row - 0.5)),
                QPointF(plot.xAxis->coordToPixel(column + 0.5), y(row + 0.5))};
    }
    const double reach = 0.38 / static_cast<double>(chart.columns.size());
    return {QPointF(plot.axisRect()->left(), y(keyOf(chart, mark) - reach)),
            QPointF(plot.width(), y(keyOf(chart, mark) + reach))};
}

} // namespace secondturn
