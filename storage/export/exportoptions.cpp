#include "storage/export/exportoptions.h"

#include "models/common/error.h"
#include "models/common/tr.h"

namespace secondturn {

std::span<const Term> termsOf(ExportFormat)
{
    static constexpr Term terms[] = {
        {"dpo", QT_TRANSLATE_NOOP("Tr", "DPO pairs (TRL)")},
        {"reward", QT_TRANSLATE_NOOP("Tr", "Reward-model pairs with margins (TRL)")},
        {"kto", QT_TRANSLATE_NOOP("Tr", "Good and bad responses for KTO (TRL)")},
        {"sft", QT_TRANSLATE_NOOP("Tr", "Solved dialogues for fine-tuning (TRL)")},
        {"openai-dpo", QT_TRANSLATE_NOOP("Tr", "Preference pairs for OpenAI")},
        {"sharegpt", QT_TRANSLATE_NOOP("Tr", "ShareGPT pairs (LLaMA-Factory)")},
        {"rewardbench", QT_TRANSLATE_NOOP("Tr", "Pairs to test a reward model (RewardBench)")},
        {"hub", QT_TRANSLATE_NOOP("Tr", "A dataset for the Hugging Face Hub")},
        {"csv", QT_TRANSLATE_NOOP("Tr", "Every judgment, as a spreadsheet")},
        {"xlsx", QT_TRANSLATE_NOOP("Tr", "Every judgment, as an Excel workbook")},
        {"to-score", QT_TRANSLATE_NOOP("Tr", "Every candidate, for a reward model to score")},
        {"dialogues-to-score", QT_TRANSLATE_NOOP("Tr", "Every recorded dialogue, for a model to score")},
        {"queries-to-score", QT_TRANSLATE_NOOP("Tr", "Every query, for a model to score")},
        {"native", QT_TRANSLATE_NOOP("Tr", "Everything, in the native format")},
    };
    return terms;
}

QString fileSuffixOf(ExportFormat format)
{
    return isSheet(format) ? '.' + idOf(format) : format == ExportFormat::Hub ? QString() : ".jsonl";
}

void ExportOptions::validate() const
{
    if (branches && (format != ExportFormat::Reward || selection.rule != PairRule::Double))
        throw Error(Tr::tr(
            "Whole branches can be exported only with the reward format and rankings after the role-play. DPO would train on the user's turns too."));
    const bool isBestDialogue = format == ExportFormat::Sft && selection.rule == PairRule::Score;
    if (!holdsPairs(format) && ((selection.rule != PairRule::Double && !isBestDialogue) ||
                                selection.perJudgment || selection.minMargin > 0))
        throw Error(Tr::tr(
            "The rule, the minimum margin and one pair per judgment apply only to formats that hold pairs. The format sft also takes a score as its rule."));
    if (!isForTraining(format) && (selection.minAnnotators > 1 || !selection.sources.empty()))
        throw Error(Tr::tr("The minimum of annotators and the sources apply only to training formats."));
    if (format == ExportFormat::Native && counted)
        throw Error(Tr::tr("The native format holds everyone's labels, so annotators can't be chosen."));
    if (!selection.restsOnRankings() &&
        (selection.perJudgment || selection.minAnnotators > 1 || !selection.sources.empty()))
        throw Error(Tr::tr(
            "This rule uses no rankings, so the options on judgments, annotators and sources don't apply to it."));
    if (selection.rule == PairRule::First && !selection.sources.empty())
        throw Error(Tr::tr("First impressions have no final answers, so sources don't apply to them."));
}

} // namespace secondturn
