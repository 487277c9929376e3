#pragma once

#include "storage/study/study.h"

namespace secondturn {

struct EraseReport {
    qint64 queries = 0;
    qint64 candidates = 0;
    qint64 judgments = 0; // every revision
    qint64 firstLooks = 0;
    qint64 keptTexts = 0; // intents and responses that the annotator wrote, and that others have labelled
    qint64 mentions = 0;  // texts of the data and of others' dialogues that hold the annotator's name

    QStringList describe(const QString& output) const;
};

// Each writes a copy of the study as a new file, in which nothing of what it erases is left, even in free
// pages.

/** Their labels, drafts and assignments, and their name wherever it stands for them. */
EraseReport eraseAnnotator(const Study& study, const QString& typed, const QString& output,
                           const JobControl& control = {});
/** What is withdrawn or undone, with what labels say of it. Throws Error if there is nothing. */
EraseReport eraseWithdrawn(const Study& study, const QString& output, const JobControl& control = {});

} // namespace secondturn
