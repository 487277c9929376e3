#pragma once

#include "models/scoring/scoring.h"
#include "storage/study/study.h"

namespace secondturn {

/** With those that the study's own jobs have made. */
QStringList readScoreNames(Connection& db);
QStringList readScoreNames(const Study& study);
/** Throws Error, since a misspelt name would match nothing. */
void requireKnownScore(Connection& db, const QString& name);

/** Throws Error if another measure or another model made the scores that this job would add to. */
void requireOneMethod(const Study& study, const MeasureOptions& options, const QString& model);

/** Those on which some question has been rewritten. */
std::vector<Attribute> readRewrittenAttributes(const Study& study);

} // namespace secondturn
