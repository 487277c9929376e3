#pragma once

#include "models/common/jobcontrol.h"
#include "models/inquiry/inquiry.h"
#include "models/measures/statistics.h"
#include "storage/study/study.h"

namespace secondturn {

/** What a study has that can be compared or audited. */
struct Subjects {
    QStringList systems;
    std::optional<std::pair<QString, QString>> likeliestPair; // which share the most of the first queries
    QStringList judges;
    QStringList scores;
};

Subjects readSubjects(const Study& study, const JobControl& control = {});

/** Reads the whole study. Throws Error for a system, a judge or a score that it doesn't have. */
Findings inquire(const Study& study, const Inquiry& inquiry, const StatisticsOptions& options = {},
                 const JobControl& control = {},
                 const std::function<void(const CountedLabels&)>& alsoVisit = {});
Findings inquire(Connection& db, const Inquiry& inquiry, const StatisticsOptions& options,
                 const JobControl& control, const std::function<void(const CountedLabels&)>& alsoVisit = {});

} // namespace secondturn
