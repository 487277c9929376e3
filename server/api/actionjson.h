#pragma once

#include "models/protocol/taskaction.h"
#include "storage/json/field.h"

namespace secondturn {

/** Throws RecordError, which names the field at fault. */
TaskAction readAction(const Field& field);

} // namespace secondturn
