#pragma once

#include "models/study/query.h"

#include <span>

namespace secondturn {

/**
 * A candidate from what followed a query: the assistant's first message, and the rest as a follow-up under
 * `intent`. A follow-up is text, so tool calls and results in it are written out as code.
 */
Candidate candidateFromDialogue(std::span<const Message> afterQuery, std::optional<Key> intent = {});

} // namespace secondturn
