#pragma once

#include "models/charts/chart.h"
#include "models/report/article.h"

namespace secondturn {

/** A chart's figures, rounded for reading. */
Article::Table tableOf(const Chart& chart);
/** That table with its title, and how to read it. */
QString chartMarkdown(const Chart& chart);
/** The same as a float, which needs the package booktabs. */
QString chartLatex(const Chart& chart);

} // namespace secondturn
