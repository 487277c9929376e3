#pragma once

#include "models/protocol/draft.h"
#include "storage/study/backups.h"

namespace secondturn {

/** What a window still holds of someone's work. */
struct WorkInHand {
    QString annotator;
    std::vector<Submission> submissions; // since they sat down
    std::optional<Draft> draft;
};

/**
 * Saves a study that can no longer be written to as a new file, with the work in hand. If the study can't
 * be read either, that is its last backup. Returns what the user should know; empty if the copy is whole.
 */
QString saveElsewhere(const Study& study, const WorkInHand& work, const QString& path,
                      const BackupShelf& shelf, const JobControl& control = {});

} // namespace secondturn
