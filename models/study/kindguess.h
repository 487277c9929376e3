#pragma once

#include "models/study/query.h"

namespace secondturn {

/** Guesses by rule what a candidate does, for files that don't say. */
Kind guessKind(const Candidate& candidate);

} // namespace secondturn
