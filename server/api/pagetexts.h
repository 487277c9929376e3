#pragma once

#include "models/common/json.h"

namespace secondturn {

/** The words of the page that no task gives it, in the current language. */
Json pageTexts();

} // namespace secondturn
