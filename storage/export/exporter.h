#pragma once

#include "models/common/jobcontrol.h"
#include "models/preference/pairtally.h"
#include "storage/study/study.h"

namespace secondturn {

enum class ExportFormat { Dpo, Reward, Native };
std::span<const Term> termsOf(ExportFormat);

struct ExportOptions {
    ExportFormat format = ExportFormat::Dpo;
    PairOptions pairs;
    std::optional<Counted> counted; // in place of the study's own choice
};

struct ExportSummary {
    ExportFormat format = ExportFormat::Dpo;
    qint64 rows = 0;
    std::optional<PairTally> pairs; // for the formats that hold pairs
    qint64 judgments = 0;           // for the native format
    Labellers labellers;
    QString notice;
};

/** Writes the file whole or not at all. With an empty path it only counts. Throws Error. */
ExportSummary exportStudy(const Study& study, const QString& path, const ExportOptions& options,
                          const JobControl& control = {});

} // namespace secondturn
