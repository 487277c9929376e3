#pragma once

#include "storage/import/mapping/mapping.h"

namespace secondturn {

/**
 * Completes `given` with a guess for each field and column that it leaves open, by the columns' names.
 * Where two columns fit a field equally well neither is taken, and `doubts` says so.
 */
Mapping guessColumns(const QStringList& columns, Mapping given, QStringList& doubts);

/** What keeps a mapping from reading a file with these columns, and how to mend it; empty if nothing. */
QString mappingProblem(const Mapping& mapping, const QStringList& columns);

/** Whether a column of this name could be guessed to hold `target`. */
bool isNamedLike(Target target, const QString& column);
/** What to tell someone whose table gives no responses. */
QString noCandidatesHint();

} // namespace secondturn
