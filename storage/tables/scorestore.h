#pragma once

#include "models/study/rewrites.h"
#include "storage/study/study.h"

namespace secondturn {

/** With those that the study's own jobs have made. */
QStringList readScoreNames(Connection& db);
QStringList readScoreNames(const Study& study);
/** Throws Error, since a misspelt name would match nothing. */
void requireKnownScore(Connection& db, const QString& name);

/** Those on which some question has been rewritten. */
std::vector<Attribute> readRewrittenAttributes(const Study& study);

} // namespace secondturn
