#include "models/training/exampletally.h"

#include "models/common/tr.h"

namespace secondturn {

void ExampleTally::add(const CountedLabels& labels, const std::vector<Example>& examples)
{
    bool written = false;
    for (const Example& example : examples) {
        ++fates[example.fate];
        if (example.fate == Fate::Written) {
            ++writtenBySources[example.sources];
            writtenWithOtherText += !example.isAllByModels;
            written = true;
        }
    }
    queriesLabelled += !examples.empty();
    queriesWritten += written;
    clearQueriesWritten += written && labels.isAmbiguous() == false;
    skippedJudgments += std::ssize(labels.skips);
}

qint64 ExampleTally::count(Fate fate) const
{
    const auto found = fates.find(fate);
    return found == fates.end() ? 0 : found->second;
}

qint64 ExampleTally::considered() const
{
    qint64 total = 0;
    for (const auto& [fate, examples] : fates)
        total += examples;
    return total;
}

QStringList ExampleTally::warnings() const
{
    QStringList found;
    if (queriesWritten == 0)
        return {};
    if (writtenWithOtherText == count(Fate::Written))
        found << Tr::tr(
            "Every row holds text that no model gave as a response: a dataset's own questions, answers derived from its gold answers, or summaries of the goal. Use this set for practice, and not for training.");
    else if (writtenWithOtherText > 0)
        found << Tr::tr("As you requested, %Ln row(s) hold text that no model gave as a response.", nullptr,
                        static_cast<int>(writtenWithOtherText));
    if (clearQueriesWritten == 0)
        found << Tr::tr(
            "No query in this set is known to be clear. Without clear ones, a model learns always to ask.");
    if (std::ranges::any_of(writtenBySources,
                            [](const auto& entry) { return entry.first.contains(AnswerSource::Gold); }))
        found << Tr::tr(
            "Some questions were judged by the gold answer, which is the best that asking could achieve.");
    return found;
}

} // namespace secondturn
