#pragma once

#include "models/study/query.h"

namespace secondturn {

/** A call as people read it: its name, and an argument a line. */
QString describeCall(const ToolCall& call);

/** Each tool's name, parameters and description, a tool a line. */
QString describeTools(const OpaqueJson& tools);

} // namespace secondturn
