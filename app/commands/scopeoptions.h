#pragma once

#include "app/commands/command.h"
#include "models/measures/statistics.h"
#include "storage/study/study.h"

namespace secondturn {

// The options that say which queries and whose labels a command looks at.

QCommandLineOption filterOption();
Filter readFilter(const Invocation& invocation);

QCommandLineOption pseudonymsOption();

QCommandLineOption countedOption();
/** Empty if the option isn't given. */
std::optional<Counted> readCounted(const Invocation& invocation, const Study& study);

/** Those two, and the others that `stats` and `report` share. */
QList<QCommandLineOption> statisticsOptions();
/** All but who counts, which needs the study. */
StatisticsOptions readStatisticsOptions(const Invocation& invocation);

} // namespace secondturn
