#pragma once

#include "models/measures/agreement.h"
#include "storage/export/exporter.h"

namespace secondturn {

/** Markdown that says where an export came from, who labelled it, and what a model might learn from it
 * instead. */
QString datasetCard(const ExportSummary& summary, const StudySetup& setup, const Agreement& agreement,
                    const std::optional<Agreement>& withoutFlagged);

} // namespace secondturn
