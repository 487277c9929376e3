#pragma once

#include "models/filter/filter.h"
#include "models/training/selection.h"
#include "models/training/split.h"

namespace secondturn {

enum class ExportFormat {
    Dpo,
    Reward,
    Kto,
    Sft,
    OpenAiDpo,
    ShareGpt,
    RewardBench,
    Hub,
    Csv,
    Xlsx,
    ToScore,
    DialoguesToScore,
    QueriesToScore,
    Native
};
std::span<const Term> termsOf(ExportFormat);

constexpr bool isForTraining(ExportFormat format)
{
    return format < ExportFormat::Csv;
}

constexpr bool isSheet(ExportFormat format)
{
    return format == ExportFormat::Csv || format == ExportFormat::Xlsx;
}

constexpr bool isToScore(ExportFormat format)
{
    return format >= ExportFormat::ToScore && format <= ExportFormat::QueriesToScore;
}

constexpr bool holdsPairs(ExportFormat format)
{
    return isForTraining(format) && format != ExportFormat::Kto && format != ExportFormat::Sft;
}

/** With its dot; empty for a folder. */
QString fileSuffixOf(ExportFormat format);

struct ExportOptions {
    ExportFormat format = ExportFormat::Dpo;
    Selection selection;
    bool branches = false; // whole conversations, for the reward format
    Filter filter;
    std::optional<Counted> counted; // in place of the study's own choice
    std::optional<Split> split;
    bool pseudonyms = false;
    bool card = true;
    QStringList accepted; // flagged annotators whose labels are taken this once

    /** Throws Error for options that the format can't follow. */
    void validate() const;
};

} // namespace secondturn
