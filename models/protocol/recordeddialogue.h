#pragma once

#include "models/study/labels.h"

namespace secondturn {

// What the dataset or a simulated user recorded after a candidate. Annotators' plays are labels, and not
// among these.

/**
 * The turns that have a real answer. There are none after a response that doesn't ask, or a question that the
 * simulated user couldn't answer. Empty if the question has not been played under this intent.
 */
std::optional<std::vector<Turn>> recordedDialogue(const Query& query, const Candidate& candidate, Key intent);

/** The same, but a reply counts even with a gold answer or none after it. Gold answers are left out. */
std::optional<std::vector<Turn>> recordedReplies(const Query& query, const Candidate& candidate, Key intent);

} // namespace secondturn
