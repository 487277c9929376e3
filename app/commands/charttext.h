#pragma once

#include "app/commands/command.h"
#include "models/charts/chart.h"

namespace secondturn {

/** The charts that have figures, as text. */
QStringList linesOf(const std::vector<Chart>& charts);

QCommandLineOption tablesOption();
/** If that option is given. */
void saveTablesIfAsked(const Invocation& invocation, const std::vector<Chart>& charts);

} // namespace secondturn
