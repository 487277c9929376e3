#pragma once

#include "models/charts/chart.h"
#include "ui/widgets/theme.h"

#include <QRectF>

class QCustomPlot;

namespace secondturn {

// Series differ in shape as well as in colour, and the colours are safe for colour-blind readers.
QColor seriesColor(qsizetype series, const Colors& palette);
QString seriesSymbol(qsizetype series);
bool hasLegend(const Chart& chart);

/** Without the control characters that would spoil an SVG. */
QString drawable(QString text);

/** Replaces what `plot` shows. Labels are fitted to `width`. */
void drawChart(QCustomPlot& plot, const Chart& chart, const Colors& palette, int width);
int chartHeight(const Chart& chart, int width);

/** Where a mark can be pointed at, once the plot has been laid out. */
QRectF markArea(const QCustomPlot& plot, const Chart& chart, Mark mark);

} // namespace secondturn
