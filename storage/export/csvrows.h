#pragma once

#include "models/study/setup.h"

namespace secondturn {

/** With a byte-order mark, without which Excel misreads UTF-8. */
std::string csvHeader(const StudySetup& setup);

/** A row for each counted judgment and candidate, each with its line end. */
std::vector<std::string> csvRows(const LabelledQuery& labelled, const StudySetup& setup);

} // namespace secondturn
