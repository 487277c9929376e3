#pragma once

#include "models/measures/statistics.h"
#include "storage/json/json.h"

namespace secondturn {

Json toJson(const Estimate& estimate);
Json toJson(const std::vector<FlaggedAnnotator>& flagged);
/** What `stats --json` prints. */
std::string statisticsJson(const Statistics& statistics);

} // namespace secondturn
