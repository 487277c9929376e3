#pragma once

#include "models/filter/filter.h"

namespace secondturn {

class Connection;

/**
 * Every query that could match the filter or add to its facets, by the index and the filter's scope; null
 * if that may be all. Each still has to be tested. `setup` is the one that it will be tested with.
 */
Filter::Scope shortlistFor(Connection& db, const Filter& filter, const StudySetup& setup);

} // namespace secondturn
