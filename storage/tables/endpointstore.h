#pragma once

#include "models/study/setup.h"

namespace secondturn {

class Connection;

/** The part of the set-up that says which models there are, and which systems they continue. */
void readEndpoints(Connection& db, StudySetup& setup);
void writeEndpoints(Connection& db, const StudySetup& setup);

} // namespace secondturn
