#pragma once

#include "storage/import/importer.h"

namespace secondturn {

/** What was added and how much was left out, in a sentence or two. */
QString headline(const ImportReport& report);
/** The whole report, a line each. */
QStringList describe(const ImportReport& report);
std::string summaryJson(const ImportReport& report);

} // namespace secondturn
