#pragma once

#include "models/study/join.h"
#include "models/study/setup.h"

#include <functional>

namespace secondturn {

/** Judges the text that new labels were made on. It throws Error, or may move their spans. */
using OnText = std::function<void(Additions&)>;

/**
 * The labels in a pack's copy of a query that the study lacks, as `owner`'s. Nothing in `packed` is trusted:
 * it throws Error for a label that the protocol could not have made.
 */
Additions newLabelsIn(const LabelledQuery& stored, const LabelledQuery& packed, const Annotator& owner,
                      const StudySetup& setup, const OnText& onText);

} // namespace secondturn
