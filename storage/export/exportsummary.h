#pragma once

#include "storage/export/exporter.h"

namespace secondturn {

/** The summary in words, a line each; the command and the window show the same. */
QStringList describe(const ExportSummary& summary);
QStringList pathsWritten(const ExportSummary& summary);
QStringList warningsOf(const ExportSummary& summary);
std::string summaryJson(const ExportSummary& summary);
/** What the lead must settle before the set can be written. */
QStringList obstaclesTo(const ExportSummary& summary);

} // namespace secondturn
