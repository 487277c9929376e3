#pragma once

#include "models/protocol/taskviewstate.h"

namespace secondturn {

/** resources/web/types.js describes it. `id` stands for the task, whose keys are never sent. */
Json taskJson(const TaskViewState& view, const QString& id);

} // namespace secondturn
