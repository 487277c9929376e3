#include "models/preference/pairtally.h"

#include "models/common/tr.h"

namespace secondturn {

void PairTally::add(const CountedLabels& labels, const std::vector<Pair>& pairs)
{
    bool written = false;
    for (const Pair& pair : pairs) {
        ++fates[pair.fate];
        if (pair.fate == PairFate::Preferred) {
            ++writtenBySources[pair.sources];
            written = true;
        }
    }
    ++queries;
    queriesCompared += !pairs.empty();
    queriesWritten += written;
    clearQueriesWritten += written && labels.isAmbiguous() == false;
    skippedJudgments += labels.skipped;
}

qint64 PairTally::count(PairFate fate) const
{
    const auto found = fates.find(fate);
    return found == fates.end() ? 0 : found->second;
}

qint64 PairTally::compared() const
{
    qint64 total = 0;
    for (const auto& [fate, pairs] : fates)
        total += pairs;
    return total;
}

QStringList PairTally::warnings() const
{
    QStringList found;
    if (queriesWritten == 0)
        return {Tr::tr("There are no pairs to write, and trainers refuse an empty file.")};
    if (clearQueriesWritten == 0)
        found << Tr::tr(
            "No query in this set is known to be clear. A model trained on it learns always to ask.");
    if (std::ranges::any_of(writtenBySources,
                            [](const auto& entry) { return entry.first.contains(AnswerSource::Gold); }))
        found << Tr::tr(
            "Some questions were judged by the gold answer, which is the best that asking could achieve.");
    return found;
}

} // namespace secondturn
