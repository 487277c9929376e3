#pragma once

#include "models/study/labels.h"

namespace secondturn {

// Besides the scores that were imported, these two come from the study's own model jobs.
inline const QString gainScore = QStringLiteral("information_gain");
inline const QString disagreementScore = QStringLiteral("disagreement");
/** Queries that have this score above 0 are served before all others, highest first. */
inline const QString priorityScore = QStringLiteral("priority");

/** Throws RecordError unless it can stand in a filter, and is not one that the study computes. */
void requireScoreName(const QString& name);

QStringList scoreNamesOf(const LabelledQuery& labelled);
/** `part` is a candidate, or wholeQuery. */
std::optional<double> scoreOf(const LabelledQuery& labelled, const QString& name, Key part);
/** The query's own score, or else the highest among its candidates, which may have to be `system`'s. */
std::optional<double> topScoreOf(const LabelledQuery& labelled, const QString& name,
                                 const QString& system = {});

} // namespace secondturn
