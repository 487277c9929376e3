#pragma once

#include "models/training/examples.h"

namespace secondturn {

/** The books of a training export. Every possible example has one fate, so the counts add up. */
struct ExampleTally {
    std::map<Fate, qint64> fates;
    std::map<std::set<AnswerSource>, qint64> writtenBySources;
    qint64 queriesLabelled = 0; // with a possible example
    qint64 queriesWritten = 0;
    qint64 clearQueriesWritten = 0;
    qint64 skippedJudgments = 0;
    qint64 writtenWithOtherText = 0; // that no model gave as a response

    void add(const CountedLabels& labels, const std::vector<Example>& examples);
    qint64 count(Fate fate) const;
    qint64 considered() const;
    qint64 leftOut() const { return considered() - count(Fate::Written) - count(Fate::Undecided); }
    /** What someone about to train on these should know. */
    QStringList warnings() const;
};

} // namespace secondturn
