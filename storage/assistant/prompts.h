#pragma once

#include "models/assistant/modeljob.h"

namespace secondturn {

QStringList strategyIds();
/** A built-in strategy by its id, or a file of the user's own. Throws Error. */
Strategy loadStrategy(const QString& idOrPath);
/** The file of a built-in strategy, to start one's own from. */
QString strategyText(const QString& id);

RolePrompts rolePrompts();

} // namespace secondturn
