#pragma once

#include "models/charts/chart.h"

namespace secondturn {

enum class TableFormat { Csv, Markdown, Latex };
/** Each id is the suffix of such a file. */
std::span<const Term> termsOf(TableFormat);

/** CSV has a row for each mark, with its values unrounded. Throws Error. */
void saveTable(const Chart& chart, TableFormat format, const QString& path);
/** Those that have figures, in every format, under their ids. It makes the folder if need be. */
void saveTables(const std::vector<Chart>& charts, const QString& folder);

} // namespace secondturn
