#pragma once

#include "models/preference/pairs.h"

namespace secondturn {

/** The books of a pair export. Every compared pair has one fate, so the counts add up. */
struct PairTally {
    std::map<PairFate, qint64> fates;
    std::map<std::set<AnswerSource>, qint64> writtenBySources;
    qint64 queries = 0;
    qint64 queriesCompared = 0;
    qint64 queriesWritten = 0;
    qint64 clearQueriesWritten = 0;
    qint64 skippedJudgments = 0;

    void add(const CountedLabels& labels, const std::vector<Pair>& pairs);
    qint64 count(PairFate fate) const;
    qint64 compared() const;
    qint64 leftOut() const { return compared() - count(PairFate::Preferred) - count(PairFate::Tie); }
    /** What someone about to train on these pairs should know. */
    QStringList warnings() const;
};

} // namespace secondturn
