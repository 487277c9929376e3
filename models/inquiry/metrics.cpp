#include "models/inquiry/metrics.h"

#include "models/common/containers.h"
#include "models/common/tr.h"
#include "models/measures/answervotes.h"
#include "models/protocol/ranking.h"
#include "models/study/scores.h"

namespace secondturn {

namespace {

void addAnswers(Observations& observations, const CountedLabels& labels, const StudySetup& setup,
                const Candidate& candidate)
{
    for (const StudyQuestion& question : setup.questions) {
        if (!question.isClosed() || question.about != Subject::Candidate)
            continue;
        const AnswerVotes given(labels, question, &candidate);
        for (const QString& value : given.votes.empty() ? QStringList() : question.values())
            observations[Metric::of(Metric::Family::Answer, question.id, value)] +=
                {given.shareOf(value, labels, setup.protocol), 1};
    }
}

void addGames(Observations& observations, const CountedLabels& labels, const Candidate& x, const Candidate& y)
{
    if (const Observed wins = winsOf(labels, x, y); wins.count > 0)
        observations[Metric()] += wins;
    for (const FirstLook* look : labels.firstLooks) {
        if (const std::optional<int> order = compareRanks(look->ranks, x.key, y.key))
            observations[Metric::of(Metric::Family::FirstWinRate)] += {(*order + 1) / 2.0, 1};
    }
}

} // namespace

QString Metric::id() const
{
    switch (family) {
    case Family::WinRate: return "win_rate";
    case Family::FirstWinRate: return "first_win_rate";
    case Family::Measure: return idOf(measure);
    case Family::Kind: return "kinds." + name;
    case Family::Answer: return "answers." + name + '.' + value;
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
    case Family::FirstWinRate: return Tr::tr("Win rate at first sight");
    case Family::Measure: return labelOf(measure);
    case Family::Kind: return Tr::tr("Kind: %1").arg(labelOf(fromId<Kind>(name).value()));
    case Family::Answer: return Tr::tr("%1: %2").arg(name, value);
    case Family::Rating: return Tr::tr("Rating: %1").arg(criterion ? criterion->name : name);
    case Family::Score: return Tr::tr("Score: %1").arg(name);
    }
    return {};
}

Scale Metric::scale() const
{
    return family == Family::Measure                             ? scaleOf(measure)
           : family == Family::Rating || family == Family::Score ? Scale::Signed
                                                                 : Scale::Rate;
}

Metric::Better Metric::better() const
{
    if (*this == of(Measure::Asks) || isShareOfKindOrAnswer())
        return Better::Neither;
    const bool isACost =
        family == Family::Measure &&
        (measure == Measure::AsksWhenClear || measure == Measure::Replies || measure == Measure::Redundant);
    return isACost || (family == Family::Score && isCost(name)) ? Better::Lower : Better::Higher;
}

bool Metric::restsOnLabels() const
{
    static constexpr std::array played{Measure::Solved, Measure::SolvedAfterAsking,
                                       Measure::SolvedWithoutAsking, Measure::Redundant};
    return family == Family::Measure ? contains(played, measure)
                                     : family != Family::Score && family != Family::Kind;
}

bool Metric::dependsOnAsking() const
{
    static constexpr std::array ofEveryResponse{Measure::Asks, Measure::AsksWhenAmbiguous,
                                                Measure::AsksWhenClear, Measure::Solved, Measure::AnswerF1};
    return family == Family::Measure && !contains(ofEveryResponse, measure);
}

QString Metric::whyUndefined() const
{
    return family == Family::Measure ? secondturn::whyUndefined(measure)
           : family == Family::WinRate || family == Family::FirstWinRate
               ? Tr::tr("the two were never ranked against each other")
               : Tr::tr("none of its candidates has a value for this");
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
        for (const Kind kind : allOf<Kind>())
            observations[Metric::of(Metric::Family::Kind, idOf(kind))] +=
                {kind == measures.kind ? 1.0 : 0.0, 1};
        addAnswers(observations, labels, setup, candidate);
        for (const auto& [criterion, mean] : measures.ratings)
            observations[Metric::of(Metric::Family::Rating, criterion)] += {mean, 1};
        for (const auto& [name, values] : labels.whole.scores) {
            if (const std::optional<double> score = scoreOf(labels.whole, name, candidate.key);
                score && !name.startsWith(contrastPrefix))
                observations[Metric::of(Metric::Family::Score, name)] += {*score, 1};
        }
        for (const Candidate& other : labels.query.candidates) {
            if (opponent.isEmpty() ? other.system != system : other.system == opponent)
                addGames(observations, labels, candidate, other);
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
