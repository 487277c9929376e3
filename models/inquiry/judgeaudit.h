#pragma once

#include "models/inquiry/metrics.h"
#include "models/measures/ratings.h"
#include "models/statistics/alttest.h"
#include "models/statistics/predictionpowered.h"
#include "models/statistics/ratio.h"

namespace secondturn {

/** Whether a model may label in people's place, and what its labels add to theirs. */
struct JudgeAudit {
    struct Verdict {
        Question question;
        QString title;
        std::optional<AltTest::Result> result;
        std::shared_ptr<const Evidence> evidence;
    };
    struct Corrected {
        Estimate estimate;
        Estimate people; // alone
        Estimate judge;
        double lambda = 0;
        qint64 labelsSaved = 0;
    };

    QString judge;
    double epsilon = 0;
    std::vector<Verdict> verdicts;                            // on the questions that the judge answered
    std::map<QString, std::map<Metric, Corrected>> corrected; // by system

    static QString whyUntested();
    /** On which questions the judge may stand in, and how many labels it saved. */
    QStringList sentences() const;
};

constexpr double usualEpsilon = 0.15;

class JudgeTally
{
public:
    JudgeTally(StudySetup setup, QString judge, double epsilon);

    void add(const LabelledQuery& labelled);
    JudgeAudit result() const;

private:
    struct Tested {
        AltTest test;
        Evidence evidence;
    };
    struct Figure {
        PredictionPowered joined;
        Ratio people;
        Ratio judge;
    };

    void addItems(const QueryRatings& ratings);
    void addItem(Key query, const Question& question, std::vector<AltTest::Vote> votes);
    /** Why the queries that people labelled can't stand for the judge's; empty if they can. */
    QString whyNoFairSample() const;

    StudySetup m_setup;
    QString m_judge;
    double m_epsilon;
    Counted m_everyone;
    Roster m_roster;
    std::map<Question, Tested> m_questions;
    std::map<QString, std::map<Metric, Figure>> m_figures;
    Effort m_effort;
    double m_place = 0;
    /** What may have chosen people's queries, on those that they didn't label and on those that they did. */
    std::map<QString, std::array<Sample, 2>> m_choosers;
};

} // namespace secondturn
