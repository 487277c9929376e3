#pragma once

#include "models/report/report.h"

namespace secondturn {

/** One self-contained file: PDF if the name ends in .pdf, else HTML. It draws, so call it on the GUI thread.
 * Throws Error. */
void writeReport(const ReportData& data, const QString& path);

} // namespace secondturn
