#pragma once

#include "app/commands/command.h"

namespace secondturn {

/** The work of the command `report`, which draws its charts with widgets. */
void runReport(const Invocation& invocation);

} // namespace secondturn
