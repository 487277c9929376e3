#pragma once

#include "storage/import/importbatch.h"

namespace secondturn {

/** Writes the demo: model-written queries and the labels of seeded, simulated annotators. Throws if `path`
 * exists. */
ImportCounts writeDemoStudy(const QString& path);

} // namespace secondturn
