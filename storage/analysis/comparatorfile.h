#pragma once

#include "storage/analysis/studyinquiry.h"

namespace secondturn {

/** Compares two systems, and writes their responses side by side as the JSON that LLM Comparator opens. */
Findings writeComparatorFile(const Study& study, const Inquiry& inquiry, const StatisticsOptions& options,
                             const QString& path, const JobControl& control = {});

} // namespace secondturn
