#pragma once

#include "storage/study/study.h"

namespace secondturn {

// Queues are in a shuffled order, so a commit of a long job rewrites a page of their indexes for nearly every
// row, until it has touched them all. Only commits that grow with the study keep the job's time in
// proportion.

/** How many times its smallest commit a long job may write at once. It is 1 while an annotator might wait. */
qint64 bulkFactor(Connection& db);
qint64 bulkFactor(const Study& study);

/** One such commit. It survives a crash of the program, but not always a loss of power. */
void writeInBulk(Study& study, const Study::Work& work);

} // namespace secondturn
