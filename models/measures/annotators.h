#pragma once

#include "models/measures/sharedunits.h"
#include "models/statistics/confusion.h"
#include "models/statistics/ratio.h"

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
    auto fields() { return std::tie(m_work, m_sharedUnits); }

private:
    struct OnQuestion {
        Confusion againstOthers;
        QuerySet inSharedUnits;
    };
    struct Work {
        Count tasks;
        Count skipped;
        Ratio seconds;
        Ratio firstPosition;
        Ratio leaks;
        std::map<Question, OnQuestion> questions;
    };

    void addJudgment(const Query& query, const Judgment& judgment, Work& work);
    void addUnits(Key query, const Question& question, const std::vector<Unit>& units, const Roster& roster);

    std::map<size_t, Work> m_work;
    std::map<Question, SharedUnits> m_sharedUnits;
};

} // namespace secondturn
