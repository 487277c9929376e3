#pragma once

#include "models/study/setup.h"
#include "parquet/plugin.h"

namespace secondturn {

// The spreadsheet, which has a row for each judgment and candidate.

std::vector<Column> sheetColumns(const StudySetup& setup);
/** Those of the counted judgments. */
std::vector<Json> sheetRows(const LabelledQuery& labelled, const StudySetup& setup);
/** Those of one judgment, as a list. */
Json sheetRowsOf(const LabelledQuery& labelled, const Judgment& judgment, const StudySetup& setup);

} // namespace secondturn
