#pragma once

#include "app/command.h"
#include "models/filter/filter.h"
#include "storage/study/study.h"

namespace secondturn {

/** --annotators, which says whose judgments count in place of the study's own choice. */
QCommandLineOption countedOption();
std::optional<Counted> readCounted(const Invocation& invocation, const Study& study);

QCommandLineOption filterOption();
Filter readFilter(const Invocation& invocation);

} // namespace secondturn
