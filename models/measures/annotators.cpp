#include "models/measures/annotators.h"

#include "models/measures/preference.h"
#include "models/protocol/finalanswer.h"

#include <future>
#include <numeric>

namespace secondturn {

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
    struct Seen {
        size_t annotator;
        Confusion::Observation observation;
        bool isShared;
    };
    const RatingScale scale = question.scale();
    SmallList<Seen, 64> seen;
    SharedUnits* shared = nullptr;
    for (const Unit& unit : units) {
        if (unit.size() < 2)
            continue;
        SmallList<double, 8> given(scale.levels, 0.0); // by those who count
        for (const Rating& rating : unit)
            given[rating.level] += roster[rating.annotator].isCounted;
        const double counted = std::accumulate(given.begin(), given.end(), 0.0);
        for (const Rating& own : unit) {
            const bool counts = roster[own.annotator].isCounted;
            for (size_t level = 0; level < scale.levels; ++level) {
                if (const double others = given[level] - (counts && level == own.level); others > 0)
                    seen.push_back(
                        {own.annotator, {own.level, level, others / (counted - counts)}, counted > 1});
            }
        }
        if (counted > 1)
            (shared = shared ? shared : &m_sharedUnits[question])->add(unit);
    }
    std::ranges::stable_sort(seen, {}, &Seen::annotator);
    for (auto next = seen.begin(); next != seen.end();) {
        const size_t annotator = next->annotator;
        OnQuestion& own =
            m_work[annotator].questions.try_emplace(question, OnQuestion{Confusion(scale), {}}).first->second;
        SmallList<Confusion::Observation, 32> observations;
        for (; next != seen.end() && next->annotator == annotator; ++next) {
            observations.push_back(next->observation);
            if (next->isShared)
                own.inSharedUnits.add(query);
        }
        own.againstOthers.addQuery(query, {observations.data(), observations.size()});
    }
}

std::vector<AnnotatorSummary> AnnotatorTally::result(const Roster& roster, const JobControl& control) const
{
    std::map<Question, std::map<size_t, double>> reliable;
    std::map<Question, std::future<std::map<size_t, double>>> fits;
    for (const auto& entry : m_sharedUnits)
        fits[entry.first] = std::async(std::launch::async, [&] {
            return entry.second.reliabilities(entry.first.scale(), roster, control);
        });
    for (auto& [question, fit] : fits)
        reliable[question] = fit.get();

    std::vector<AnnotatorSummary> rows;
    for (const auto& [number, work] : m_work) {
        AnnotatorSummary row{roster[number],
                             work.tasks.estimate(),
                             work.skipped.estimate(),
                             work.seconds.mean(Tr::tr("no time was recorded")),
                             work.firstPosition.rate(noKnownOrderReason()),
                             work.leaks.rate(Tr::tr("no reply was typed for an intent with a gold answer"))};
        for (const auto& [question, own] : work.questions) {
            row.agreement[question] = own.againstOthers.table().alpha();
            row.reliability[question] =
                reliable[question].contains(number)
                    ? Estimate::of(reliable[question][number], {}, {own.inSharedUnits})
                    : Estimate::undefined(Tr::tr("it needs three counted annotators who overlap"));
        }
        rows.push_back(std::move(row));
    }
    std::ranges::sort(rows, {}, [](const AnnotatorSummary& row) { return row.member.annotator.name; });
    return rows;
}

} // namespace secondturn
