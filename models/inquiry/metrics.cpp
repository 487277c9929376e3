#include "models/inquiry/metrics.h"

#include "models/common/containers.h"
#include "models/common/tr.h"
#include "models/protocol/ranking.h"
#include "models/study/scores.h"

namespace secondturn {

QString Metric::id() const
{
    switch (family) {
    case Family::WinRate: return "win_rate";
    case Family::Measure: return idOf(measure);
    case Family::Rating: return "ratings." + name;
    case Family::Score: return "score." + name;
    }
    return {};
}

QString Metric::label(const StudySetup& setup) const
{
    const Criterion* criterion = findBy(setup.rubric, &Criterion::id, name);
    switch (family) {
    case Family::WinRate: return Tr::tr("Win rate");
    case Family::Measure: return labelOf(measure);
    case Family::Rating: return Tr::tr("Rating: %1").arg(criterion ? criterion->name : name);
    case Family::Score: return Tr::tr("Score: %1").arg(name);
    }
    return {};
}

Scale Metric::scale() const
{
    return family == Family::Measure   ? scaleOf(measure)
           : family == Family::WinRate ? Scale::Rate
                                       : Scale::Signed;
}

Metric::Better Metric::better() const
{
    if (*this == of(Measure::Asks))
        return Better::Neither;
    const bool isACost =
        family == Family::Measure &&
        (measure == Measure::AsksWhenClear || measure == Measure::Replies || measure == Measure::Redundant);
    return isACost ? Better::Lower : Better::Higher;
}

bool Metric::restsOnLabels() const
{
    static constexpr std::array played{Measure::Solved, Measure::SolvedAfterAsking,
                                       Measure::SolvedWithoutAsking, Measure::Redundant};
    return family == Family::Measure ? contains(played, measure) : family != Family::Score;
}

QString Metric::whyUndefined() const
{
    return family == Family::Measure   ? secondturn::whyUndefined(measure)
           : family == Family::WinRate ? Tr::tr("the two were never ranked against each other")
                                       : Tr::tr("none of its candidates has one");
}

Observed winsOf(const CountedLabels& labels, const Candidate& x, const Candidate& y)
{
    Observed wins;
    for (const Judgment* judgment : labels.judgments) {
        if (const std::optional<int> order = compareRanks(judgment->ranks, x.key, y.key);
            order && !judgment->adjudication)
            wins += {(*order + 1) / 2.0, 1};
    }
    return wins;
}

Observations observationsOf(const CountedLabels& labels, const StudySetup& setup, const QString& system,
                            const QString& opponent)
{
    Observations observations;
    const std::optional<bool> ambiguous = labels.isAmbiguous(setup.ambiguity);
    for (const Candidate& candidate : labels.query.candidates) {
        if (candidate.system != system)
            continue;
        const CandidateMeasures measures(labels, setup.protocol, candidate, ambiguous);
        for (const auto& [measure, sum, count] : measures.shares) {
            if (count > 0)
                observations[Metric::of(measure)] += {sum, count};
        }
        for (const auto& [criterion, mean] : measures.ratings)
            observations[{Metric::Family::Rating, {}, criterion}] += {mean, 1};
        for (const auto& [name, values] : labels.whole.scores) {
            if (values.contains(candidate.key))
                observations[{Metric::Family::Score, {}, name}] += {values.at(candidate.key), 1};
        }
        for (const Candidate& other : labels.query.candidates) {
            const bool isRival = opponent.isEmpty() ? other.system != system : other.system == opponent;
            if (const Observed wins = isRival ? winsOf(labels, candidate, other) : Observed(); wins.count > 0)
                observations[Metric()] += wins;
        }
    }
    return observations;
}

void addEffort(Effort& effort, const CountedLabels& labels)
{
    ++effort.queries;
    effort.labelledQueries += !labels.judgments.empty();
    for (const Judgment* judgment : labels.judgments) {
        ++effort.judgments;
        effort.timedJudgments += judgment->seconds.has_value();
        effort.seconds += judgment->seconds.value_or(0);
    }
}

} // namespace secondturn
