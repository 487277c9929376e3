#pragma once

#include "models/study/join.h"
#include "models/study/setup.h"

namespace secondturn {

/**
 * The labels in a pack's copy of a query that the study lacks, as `owner`'s. Nothing in `packed` is trusted:
 * it throws Error for a label that the protocol could not have made on the study's own text.
 */
Additions newLabelsIn(const LabelledQuery& stored, const LabelledQuery& packed, const Annotator& owner,
                      const StudySetup& setup);

} // namespace secondturn
