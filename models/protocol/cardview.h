#pragma once

#include "models/protocol/taskviewstate.h"

namespace secondturn {

/** `live` is null for a card that waits for no model. */
CardView cardViewOf(const TaskSession& session, size_t card, const LiveState* live);

} // namespace secondturn
