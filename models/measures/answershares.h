#pragma once

#include "models/statistics/ratio.h"
#include "models/study/countedlabels.h"

namespace secondturn {

/** How one of the study's choices or scales was answered. */
struct AnswerShares {
    StudyQuestion question;
    std::vector<Estimate> overall; // one for each of the question's values, unless it is about candidates
    std::map<QString, std::vector<Estimate>> bySystem; // the same, if it is
};

/** Each query, or each candidate, weighs the same however many annotators answered. */
class AnswerTally
{
public:
    void add(const CountedLabels& labels, const StudySetup& setup);
    std::vector<AnswerShares> result(const StudyQuestions& questions) const;
    auto fields() { return std::tie(m_questions); }

private:
    struct Shares {
        std::vector<Ratio> overall;
        std::map<QString, std::vector<Ratio>> bySystem;
    };

    void add(const CountedLabels& labels, const Protocol& protocol, const StudyQuestion& question,
             const Candidate* candidate);

    std::map<QString, Shares> m_questions;
};

} // namespace secondturn
