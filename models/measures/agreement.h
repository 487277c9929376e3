#pragma once

#include "models/common/jobcontrol.h"
#include "models/measures/ratings.h"
#include "models/statistics/scaleagreement.h"
#include "models/statistics/setagreement.h"

namespace secondturn {

struct Coefficients {
    Estimate alpha;
    Estimate fleissKappa;
    Estimate gwetAc1;
    Estimate percent;
};

struct QuestionAgreement {
    Question question;
    QString title;
    Coefficients coefficients;
    Estimate nominalAlpha;
    Estimate intervalAlpha; // of a scale
    Estimate jaccardAlpha;  // of sets
    std::optional<double> gwetAc1StandardError;
    double units = 0; // with two ratings or more
    double ratings = 0;
    std::vector<Period> periods;
    std::map<QString, qint64> datasets; // the queries that it rests on, by dataset

    /** "clamber (120), in3 (8)" */
    QString datasetList() const;
};

struct TagAgreement {
    QString id;
    QString name;
    Coefficients coefficients; // on whether it applies
};

struct Agreement {
    std::vector<QuestionAgreement> questions; // in the order of Topic, then of the rubric and the study's own
    std::vector<TagAgreement> tags;           // that someone used
    Coefficients rankingAcrossIntents;
    Coefficients rankingWithinIntents; // on the same queries, where there are any

    const QuestionAgreement& on(Topic topic) const { return questions.at(static_cast<size_t>(topic)); }
};

/** Collects the counted annotators' agreement, query by query. */
class AgreementTally
{
public:
    enum class Depth {
        Everything,
        Headline, // each question's coefficients, without periods, single tags or the comparison of intents
    };

    explicit AgreementTally(StudySetup setup, Depth depth = Depth::Everything);

    void add(const QueryRatings& ratings, const Roster& roster);
    Agreement result(const JobControl& control = {}) const;
    auto fields()
    {
        return std::tie(m_scales, m_acrossIntents, m_withinIntents, m_sets, m_eachTag, m_usedTags);
    }

private:
    struct OnScale {
        ScaleAgreement agreement;
        std::map<QString, qint64> datasets;
    };

    struct OnSets {
        SetAgreement masi{SetMetric::Masi};
        SetAgreement jaccard{SetMetric::Jaccard};
        SetAgreement sameSet{SetMetric::Nominal};
        std::map<QString, qint64> datasets;
    };

    void addSets(const Question& question, const QueryRatings& ratings,
                 const std::vector<std::vector<QStringList>>& units);
    void addTags(const QueryRatings& ratings, const Roster& roster);
    QuestionAgreement resultFor(const Question& question) const;

    StudySetup m_setup;
    Depth m_depth;
    std::map<Question, OnScale> m_scales;
    ScaleAgreement m_acrossIntents{Question().scale(), ScaleAgreement::Compare::AcrossGroups};
    ScaleAgreement m_withinIntents{Question().scale()}; // on the same queries
    std::map<Question, OnSets> m_sets;
    std::vector<ScaleAgreement> m_eachTag; // in the taxonomy's order
    std::set<QString> m_usedTags;
};

} // namespace secondturn
