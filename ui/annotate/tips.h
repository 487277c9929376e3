#pragma once

#include "models/protocol/tasksession.h"

namespace secondturn {

/** A line that explains the step and why it is there, for studies that switch tips on. */
QString tipFor(const TaskSession& session);

} // namespace secondturn
