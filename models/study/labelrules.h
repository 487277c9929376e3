#pragma once

#include "models/study/labels.h"

namespace secondturn {

/** A sentence for each rule that the query's labels break; empty for a sound one. */
QStringList brokenRules(const LabelledQuery& labelled);

} // namespace secondturn
