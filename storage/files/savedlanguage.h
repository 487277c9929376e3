#pragma once

#include "models/common/language.h"

namespace secondturn {

/** What this user chose in the window. The commands follow it too. */
Language savedLanguage();
void saveLanguage(Language language);

} // namespace secondturn
