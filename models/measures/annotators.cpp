#include "models/measures/annotators.h"

#include "models/measures/preference.h"
#include "models/protocol/finalanswer.h"

#include <future>

namespace secondturn {

namespace {

/** Keeps the units of groups in which three or more overlap. Of two who differ, nothing says which is right.
 */
DawidSkene::Units inGroupsOfThree(DawidSkene::Units units, const Roster& roster)
{
    std::map<size_t, std::set<size_t>> partners;
    for (const auto& [unit, count] : units) {
        const Unit counted = roster.countedPart(unit);
        for (const Rating& own : counted)
            std::ranges::transform(counted,
                                   std::inserter(partners[own.annotator], partners[own.annotator].end()),
                                   &Rating::annotator);
    }
    std::erase_if(units, [&](const auto& entry) {
        return std::ranges::none_of(roster.countedPart(entry.first),
                                    [&](const Rating& each) { return partners[each.annotator].size() > 2; });
    });
    return units;
}

} // namespace

void AnnotatorTally::add(const CountedLabels& labels, const QueryRatings& ratings, Roster& roster)
{
    for (const FirstLook* look : labels.firstLooks)
        m_work.try_emplace(roster.numberOf(look->annotator));
    for (const Judgment* judgment : labels.judgments) {
        if (!judgment->adjudication)
            addJudgment(labels.query, *judgment, m_work[roster.numberOf(judgment->annotator)]);
    }
    for (const Judgment* judgment : labels.skips)
        m_work[roster.numberOf(judgment->annotator)].skipped.add(ratings.query);
    for (const auto& [question, units] : ratings.units)
        addUnits(ratings.query, question, units, roster);
}

void AnnotatorTally::addJudgment(const Query& query, const Judgment& judgment, Work& work)
{
    work.tasks.add(query.key);
    if (judgment.seconds)
        work.seconds.add(query.key, *judgment.seconds);
    addPositionWins(work.firstPosition, query.key, judgment.ranks, judgment.shownOrder());
    const Intent* intent = query.intent(judgment.intent);
    if (!intent || intent->answers.isEmpty())
        return;
    for (const Play& play : judgment.plays) {
        for (const Turn& turn : play.turns)
            work.leaks.add(query.key, containsAnswer(turn.reply, intent->answers),
                           turn.reply.isEmpty() ? 0 : 1);
    }
}

void AnnotatorTally::addUnits(Key query, const Question& question, const std::vector<Unit>& units,
                              const Roster& roster)
{
    SmallMap<size_t, SmallList<Confusion::Observation, 12>> seen;
    SmallSet<size_t> sharing;
    for (const Unit& given : units) {
        if (given.size() < 2)
            continue;
        Unit unit = given;
        const Unit counted = roster.countedPart(unit);
        for (Rating& own : unit) {
            const double others = static_cast<double>(counted.size()) - roster[own.annotator].isCounted;
            for (const Rating& other : counted) {
                if (other.annotator != own.annotator)
                    seen[own.annotator].push_back({own.level, other.level, 1 / others});
            }
            own.group = 0; // so that equal units of different intents share an entry
        }
        if (counted.size() < 2)
            continue;
        auto& shared = m_sharedUnits[question];
        ++shared[unit];
        for (Rating& rating : unit) {
            sharing.insert(rating.annotator);
            rating.level = question.scale().mirror(rating.level);
        }
        if (question.scale().mirrored)
            ++shared[unit];
    }
    for (const size_t annotator : sharing)
        m_work[annotator].inSharedUnits[question].add(query);
    for (const auto& [annotator, observations] : seen)
        m_work[annotator]
            .againstOthers.try_emplace(question, question.scale())
            .first->second.addQuery(query, {observations.data(), observations.size()});
}

std::map<size_t, Estimate> AnnotatorTally::reliabilities(const Question& question, const Roster& roster,
                                                         const JobControl& control) const
{
    const DawidSkene::Units units =
        inGroupsOfThree({m_sharedUnits.at(question).begin(), m_sharedUnits.at(question).end()}, roster);
    DawidSkene::Units counted;
    for (const auto& [unit, count] : units)
        counted[roster.countedPart(unit)] += count;

    const DawidSkene model(question.scale().levels, counted, control);
    std::map<size_t, std::pair<double, double>> rightOfAll;
    for (const auto& [unit, count] : units) {
        const std::vector<double> belief = model.posterior(roster.countedPart(unit));
        for (const Rating& rating : unit) {
            rightOfAll[rating.annotator].first += count * belief[rating.level];
            rightOfAll[rating.annotator].second += count;
        }
    }
    std::map<size_t, Estimate> result;
    for (const auto& [annotator, share] : rightOfAll)
        result[annotator] = Estimate::of(share.first / share.second, {},
                                         {m_work.at(annotator).inSharedUnits.at(question).queries()});
    return result;
}

std::vector<AnnotatorSummary> AnnotatorTally::result(const Roster& roster, const JobControl& control) const
{
    std::map<Question, std::map<size_t, Estimate>> reliable;
    std::map<Question, std::future<std::map<size_t, Estimate>>> fits;
    for (const auto& entry : m_sharedUnits)
        fits[entry.first] =
            std::async(std::launch::async, [&] { return reliabilities(entry.first, roster, control); });
    for (auto& [question, fit] : fits)
        reliable[question] = fit.get();

    std::vector<AnnotatorSummary> rows;
    for (const auto& [number, work] : m_work) {
        AnnotatorSummary row{roster[number],
                             work.tasks.estimate(),
                             work.skipped.estimate(),
                             work.seconds.mean(Tr::tr("no time was recorded")),
                             work.firstPosition.rate(noKnownOrderReason()),
                             work.leaks.rate(Tr::tr("no reply was typed under a gold answer"))};
        for (const auto& [question, confusion] : work.againstOthers) {
            row.agreement[question] = confusion.alpha();
            row.reliability[question] =
                reliable[question].contains(number)
                    ? reliable[question][number]
                    : Estimate::undefined(Tr::tr("it needs three counted annotators who overlap"));
        }
        rows.push_back(std::move(row));
    }
    std::ranges::sort(rows, {}, [](const AnnotatorSummary& row) { return row.member.annotator.name; });
    return rows;
}

} // namespace secondturn
