#pragma once

#include "models/preference/pairs.h"

namespace secondturn {

// One line of a trainer's file each, without the line end. `withTools` adds the tools column, which must
// be on every row of a file or on none.

/** TRL's conversational preference row with an explicit prompt. */
std::string dpoRow(const Query& query, const Pair& pair, bool withTools);
/** The same with an implicit prompt, as TRL recommends for reward models, and the margin. */
std::string rewardRow(const Query& query, const Pair& pair, bool withTools);

} // namespace secondturn
