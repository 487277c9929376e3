#pragma once

#include "models/study/labels.h"

namespace secondturn {

/** One line of the native format, with the query's current labels and without its line end. */
std::string nativeRecord(const LabelledQuery& labelled, const StudyQuestions& questions);

} // namespace secondturn
