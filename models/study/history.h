#pragma once

#include "models/study/vocabulary.h"

#include <QDateTime>
#include <QStringList>

namespace secondturn {

enum class ChangeKind { Import, Edit, Job };
std::span<const Term> termsOf(ChangeKind);

struct ChangeCounts {
    qint64 queries = 0;
    qint64 intents = 0;
    qint64 candidates = 0;
    qint64 followUps = 0;
    qint64 judgments = 0;
    qint64 corrections = 0; // queries, intents and candidates whose wording was corrected
    qint64 scores = 0;
};

/** An import, an edit or a model job: something that can be undone. */
struct HistoryEntry {
    qint64 number = 0;
    ChangeKind kind = ChangeKind::Import;
    QDateTime time;
    QStringList sources; // an import's files, an edit's query or a job's name
    ChangeCounts added;
    bool isUndone = false;
};

/** "40 queries, 80 candidates", without what is nought. */
QString describe(const ChangeCounts& counts);

/** Labels that stay in the study's file, but no longer count. */
struct SetAsideCounts {
    qint64 judgments = 0;
    qint64 firstLooks = 0; // in whole or in part

    bool isEmpty() const { return judgments == 0 && firstLooks == 0; }
};

/** "2 judgments and 1 first look". */
QString describe(const SetAsideCounts& counts);

} // namespace secondturn
