#pragma once

#include "models/measures/measures.h"
#include "models/statistics/forecast.h"
#include "models/statistics/paireddifference.h"

namespace secondturn {

/** Anything of a system that can be compared. */
struct Metric {
    enum class Family { WinRate, FirstWinRate, Measure, Kind, Answer, Rating, Score };
    enum class Better { Higher, Lower, Neither };

    Family family = Family::WinRate;
    Measure measure = Measure::Asks;
    QString name;  // the id of the kind, question or criterion, or the score's name
    QString value; // of an answer

    static Metric of(Measure measure) { return {Family::Measure, measure, {}, {}}; }
    static Metric of(Family family, const QString& name = {}, const QString& value = {})
    {
        return {family, Measure::Asks, name, value};
    }
    /** Such as "win_rate", "solved", "ratings.tact" or "score.reward". */
    QString id() const;
    QString label(const StudySetup& setup) const;
    Scale scale() const;
    Better better() const;
    bool isShareOfKindOrAnswer() const { return family == Family::Kind || family == Family::Answer; }
    /** Whether it is read off each label, so that more labels make it more precise. */
    bool restsOnLabels() const;
    /** Whether a system has it only where it asked, or only where it didn't. */
    bool dependsOnAsking() const;
    QString whyUndefined() const;

    bool operator==(const Metric&) const = default;
    bool operator<(const Metric& other) const
    {
        return std::tie(family, measure, name, value) <
               std::tie(other.family, other.measure, other.name, other.value);
    }
};

using Observations = std::map<Metric, Observed>;

/** What one query says of a system. Its wins are against `opponent` or, if that is empty, all others. */
Observations observationsOf(const CountedLabels& labels, const StudySetup& setup, const QString& system,
                            const QString& opponent = {});
/** Of x's games against y, with a tie as half. */
Observed winsOf(const CountedLabels& labels, const Candidate& x, const Candidate& y);

void addEffort(Effort& effort, const CountedLabels& labels);

} // namespace secondturn
