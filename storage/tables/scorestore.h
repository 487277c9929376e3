#pragma once

#include "storage/study/study.h"

namespace secondturn {

/** With those that the study's own jobs have made. */
QStringList readScoreNames(Connection& db);
QStringList readScoreNames(const Study& study);
/** Throws Error, since a misspelt name would match nothing. */
void requireKnownScore(Connection& db, const QString& name);

} // namespace secondturn
