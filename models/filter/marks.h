#pragma once

#include "models/filter/filter.h"

namespace secondturn {

// A query's facets from the fixed vocabularies, as bits for the index. Stored studies hold these numbers.

using Marks = quint64;

/** The bit of a condition; 0 for one that has none. */
Marks markOf(const Filter::Condition& condition);
Marks marksOf(const LabelledQuery& labelled, const StudySetup& setup);

} // namespace secondturn
