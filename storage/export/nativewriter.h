#pragma once

#include "models/study/labels.h"
#include "parquet/plugin.h"

namespace secondturn {

/** The query with its current labels. */
Json nativeRow(const LabelledQuery& labelled, const StudyQuestions& questions);
std::vector<Column> nativeColumns();
/** The row as a line, without its end. */
std::string nativeRecord(const LabelledQuery& labelled, const StudyQuestions& questions);

} // namespace secondturn
