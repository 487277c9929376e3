#pragma once

#include "models/charts/chart.h"

#include <QImage>

namespace secondturn {

enum class ChartFormat { Png, Svg, Pdf };
std::span<const Term> termsOf(ChartFormat);

// Pictures are always in the light colours, as paper is.

/** With its title. Throws Error. */
void saveChart(const Chart& chart, ChartFormat format, const QString& path);

// Without the title, for a page that has its own.
int pictureWidth(const Chart& chart);
QByteArray chartSvg(const Chart& chart);
QImage chartImage(const Chart& chart);

} // namespace secondturn
