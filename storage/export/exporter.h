#pragma once

#include "models/common/jobcontrol.h"
#include "models/team/flagged.h"
#include "models/training/biasaudit.h"
#include "models/training/exampletally.h"
#include "storage/export/exportoptions.h"
#include "storage/study/study.h"

namespace secondturn {

struct ExportedFile {
    QString path;
    std::optional<SplitPart> part;
    qint64 rows = 0;
};

struct ExportSummary {
    ExportOptions options;
    std::vector<ExportedFile> files;
    QStringList sideFiles;  // the card, and dataset_info.json
    QStringList staleFiles; // parts of an earlier split that this one doesn't replace
    qint64 queries = 0;     // that the filter let through
    qint64 judgments = 0;
    std::map<QString, qint64> queriesByDataset; // of those that gave a row
    std::set<QString> systems;
    std::optional<ExampleTally> examples; // for the training formats
    std::vector<ShortcutRates> audit;
    qint64 playedJudgments = 0; // the others were imported without a role-play
    Labellers labellers;
    std::vector<FlaggedAnnotator> flagged; // of those whose labels it takes
    QString notice;
    QStringList firstRows; // for a preview, and cut short

    qint64 rows() const;
};

/**
 * Writes every file whole or not at all; the same study and options give the same bytes. With an empty path
 * it only counts. Throws Error.
 */
ExportSummary exportStudy(const Study& study, const QString& path, const ExportOptions& options,
                          const JobControl& control = {});

/** A set of pairs for each attribute that has rewrites, as NAME.clarity.jsonl and so on. Throws Error if none
 * has. */
std::vector<ExportSummary> exportEachAttribute(const Study& study, const QString& path, ExportOptions options,
                                               const JobControl& control = {});

} // namespace secondturn
