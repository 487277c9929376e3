#pragma once

#include "storage/assistant/jobrunner.h"

namespace secondturn {

QString describe(const JobPlan& plan);
QStringList describe(const Assistants& assistants);
QString describe(const Spending& spending);
QStringList describe(const JobReport& report);

/** With no report, that of a dry run. */
std::string summaryJson(const JobPlan& plan, const std::optional<JobReport>& report);

} // namespace secondturn
