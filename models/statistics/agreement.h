#pragma once

#include "models/statistics/alpha.h"
#include "models/study/countedlabels.h"

namespace secondturn {

enum class Question { Ambiguity, Tags, FirstImpression, Outcome, Ranking, Rating };
std::span<const Term> termsOf(Question);

struct QuestionAgreement {
    Question question;
    QString criterion; // the rubric's id, for a rating
    QString title;
    Estimate alpha;
};

/**
 * Collects agreement query by query. Annotators who played different intents are never compared on
 * outcomes, ratings or rankings, and an adjudication is never compared at all.
 */
class AgreementTally
{
public:
    void add(const CountedLabels& labels);
    std::vector<QuestionAgreement> result(const std::vector<Criterion>& rubric,
                                          const JobControl& control) const;

private:
    void addFirstLooks(const CountedLabels& labels);
    void addJudgments(const CountedLabels& labels);

    OrdinalAlpha m_ambiguity{ambiguityLevels};
    MasiAlpha m_tags;
    OrdinalAlpha m_firstImpression{3};
    OrdinalAlpha m_outcome{3};
    OrdinalAlpha m_ranking{3};
    std::map<QString, OrdinalAlpha> m_ratings;
};

} // namespace secondturn
