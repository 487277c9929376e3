#pragma once

#include "models/filter/filter.h"

namespace secondturn {

class Connection;

/**
 * Throws Error if the filter leaves out a name, an id or a value of meta that the study doesn't have. A
 * misspelt one would leave nothing out.
 */
void requireKnownNames(Connection& db, const Filter& filter, const StudySetup& setup);

} // namespace secondturn
