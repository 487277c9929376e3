#pragma once

#include "models/protocol/seat.h"
#include "storage/study/study.h"

namespace secondturn {

/** The demo counts as a whole study once other queries have been imported into it. */
StudyKind readKind(const Study& study);

} // namespace secondturn
