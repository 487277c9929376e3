#pragma once

#include "models/filter/filter.h"

namespace secondturn {

/** The filter as alternatives, each of conditions that must all hold. Throws Error. */
std::vector<Filter::Clause> parseFilter(const QString& expression);

} // namespace secondturn
