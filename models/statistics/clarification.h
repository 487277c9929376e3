#pragma once

#include "models/statistics/intervals.h"
#include "models/study/countedlabels.h"

namespace secondturn {

/** A system's decisions to ask, against whether the query is ambiguous. Positive means that it asked. */
struct Detection {
    qint64 truePositives = 0;
    qint64 falsePositives = 0;
    qint64 falseNegatives = 0;
    qint64 trueNegatives = 0;
};

struct SystemClarification {
    QString system;
    Estimate asks;
    Estimate asksWhenAmbiguous;
    Estimate asksWhenClear;
    Detection detection;
};

/** Collects, query by query, how often each system asks. */
class ClarificationTally
{
public:
    explicit ClarificationTally(AmbiguitySource source)
        : m_source(source)
    {
    }

    void add(const CountedLabels& labels);
    std::vector<SystemClarification> result(const JobControl& control) const;

private:
    struct System {
        Proportion all;
        Proportion ambiguous;
        Proportion clear;
        Detection detection;
    };

    AmbiguitySource m_source;
    std::map<QString, System> m_systems;
};

} // namespace secondturn
