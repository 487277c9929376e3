#pragma once

#include "models/statistics/ratio.h"
#include "models/study/countedlabels.h"

namespace secondturn {

/** How a score, such as a reward model's, orders pairs of candidates. A tie in it counts as half. */
struct ScoreAudit {
    /** The share of some pairs that one side wins: by the score, and by the labels where they decide. */
    struct Taste {
        Estimate score;
        Estimate labels;
    };
    /** A query on which the score puts a rejected candidate above the chosen one. */
    struct Mistake {
        Key query = 0;
        QString dataset;
        QString id;
        double gap = 0;
    };

    QString name;
    Estimate finalAccuracy;
    Estimate firstAccuracy;
    Estimate flippedAccuracy; // on the pairs that the second turn reversed, against the final ranking
    Taste askingWhenAmbiguous;
    Taste askingWhenClear;
    Taste longer;
    std::map<QString, Estimate> means; // by system, and under no name for the queries' own
    std::vector<Mistake> mistakes;     // the worst first
};

class ScoreTally
{
public:
    ScoreTally(StudySetup setup, QString name);

    void add(const CountedLabels& labels);
    ScoreAudit result() const;

private:
    struct Tastes {
        Ratio askingWhenAmbiguous;
        Ratio askingWhenClear;
        Ratio longer;

        /** `xWins` is 1, 0.5 or 0. */
        void add(const CountedLabels& labels, AmbiguitySource source, const Candidate& x, const Candidate& y,
                 double xWins);
    };

    void addAccuracies(const CountedLabels& labels);

    StudySetup m_setup;
    QString m_name;
    Ratio m_final;
    Ratio m_first;
    Ratio m_flipped;
    Tastes m_ofScore;
    Tastes m_ofLabels;
    std::map<QString, Ratio> m_means;
    std::vector<ScoreAudit::Mistake> m_mistakes;
};

} // namespace secondturn
