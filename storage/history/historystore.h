#pragma once

#include "models/study/history.h"
#include "models/study/join.h"
#include "storage/study/study.h"

namespace secondturn {

/** The ids that an import added to the set-up. */
struct Vocabulary {
    QStringList tags;
    QStringList criteria;
    QStringList questions;
};

/** Oldest first. */
std::vector<HistoryEntry> readHistory(const Study& study);
std::vector<HistoryEntry> readHistory(Connection& db);

/** Enters a batch as it is finished, and returns its number. */
qint64 recordChange(Connection& db, qint64 batch, const HistoryEntry& entry,
                    const Vocabulary& vocabulary = {});
Vocabulary readVocabulary(Connection& db, qint64 number);

/** Enters a model job, and returns the batch for its rows. */
qint64 beginJob(Connection& db, const QString& name);
/** Counts what a job has just added. Throws Error if it has been undone meanwhile. */
void extendJob(Connection& db, qint64 batch, const Additions& added);

/** The current labels that have nothing but this batch against them. */
SetAsideCounts countSetAside(Connection& db, qint64 batch);

} // namespace secondturn
