#pragma once

#include "models/filter/filter.h"

namespace secondturn {

class Connection;
class Study;

/**
 * Throws Error if the filter leaves out a name, an id or a value of meta that the study doesn't have. A
 * misspelt one would leave nothing out.
 */
void requireKnownNames(Connection& db, const Filter& filter, const StudySetup& setup);

/** Throws Error, which lists the systems that there are. */
void requireKnownSystem(Connection& db, const QString& name);
void requireKnownSystem(const Study& study, const QString& name);

} // namespace secondturn
