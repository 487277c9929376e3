#pragma once

#include "parquet/plugin.h"

#include <QString>

namespace secondturn {

/** Loads the plug-in on first use. Throws Error. */
const ParquetPlugin& parquetPlugin();

bool isNamedParquet(const QString& path);

} // namespace secondturn
