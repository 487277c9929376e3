#pragma once

#include "app/commands/command.h"
#include "models/measures/statistics.h"
#include "storage/study/study.h"

namespace secondturn {

// The options that say which queries and whose labels a command looks at.

QCommandLineOption filterOption();
Filter readFilter(const Invocation& invocation);

/** The environment's key, if it may go to an address that the user typed. */
QString keyFor(const Invocation& invocation, const Endpoint& endpoint);

QCommandLineOption epsilonOption();
QCommandLineOption pseudonymsOption();

QCommandLineOption countedOption();
/** Empty if the option isn't given. */
std::optional<Counted> readCounted(const Invocation& invocation, const Study& study);

/** "A,B", or the option given twice. Empty if it isn't given. */
std::optional<std::pair<QString, QString>> readSystemPair(const Invocation& invocation,
                                                          const QString& option);

/** The options that choose the queries, the labels and what is ambiguous. */
QList<QCommandLineOption> scopeOptions();
/** Those, and the others that `stats` and `report` share. */
QList<QCommandLineOption> statisticsOptions();
/** All but who counts, which needs the study. */
StatisticsOptions readScope(const Invocation& invocation);
StatisticsOptions readStatisticsOptions(const Invocation& invocation);

} // namespace secondturn
