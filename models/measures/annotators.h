#pragma once

#include "models/measures/ratings.h"
#include "models/statistics/confusion.h"
#include "models/statistics/dawidskene.h"
#include "models/statistics/ratio.h"

#include <unordered_map>

namespace secondturn {

struct AnnotatorSummary {
    Roster::Member member;
    Estimate tasks; // counts
    Estimate skipped;
    Estimate seconds;
    Estimate firstPosition;
    Estimate leaks;
    std::map<Question, Estimate> agreement; // alpha with the counted others
    std::map<Question, Estimate> reliability;
};

/** How much each annotator did, and how well. */
class AnnotatorTally
{
public:
    /** `labels` are those of everyone who is compared. */
    void add(const CountedLabels& labels, const QueryRatings& ratings, Roster& roster);
    std::vector<AnnotatorSummary> result(const Roster& roster, const JobControl& control) const;

private:
    struct Work {
        Count tasks;
        Count skipped;
        Ratio seconds;
        Ratio firstPosition;
        Ratio leaks;
        std::map<Question, Confusion> againstOthers;
        std::map<Question, Count> inSharedUnits;
    };

    void addJudgment(const Query& query, const Judgment& judgment, Work& work);
    void addUnits(Key query, const Question& question, const std::vector<Unit>& units, const Roster& roster);
    std::map<size_t, Estimate> reliabilities(const Question& question, const Roster& roster,
                                             const JobControl& control) const;

    std::map<size_t, Work> m_work;
    struct UnitHash {
        size_t operator()(const Unit& unit) const
        {
            return qHashBits(unit.data(), unit.size() * sizeof(Rating));
        }
    };
    std::map<Question, std::unordered_map<Unit, double, UnitHash>>
        m_sharedUnits; // those with two counted ratings or more
};

} // namespace secondturn
