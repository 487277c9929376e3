#include "models/measures/ratings.h"

#include "models/common/containers.h"
#include "models/common/tr.h"
#include "models/protocol/ranking.h"
#include "models/study/revisions.h"

namespace secondturn {

namespace {

/** Gathers ratings by unit. Places are used, not keys, so that every copy of a study sums in the same order.
 */
class UnitCollector
{
public:
    explicit UnitCollector(const Query& query)
        : m_query(query)
    {
    }

    /** An annotator who met a unit twice counts once, with the value given first. */
    void add(const Question& question, Rating rating, size_t x = 0, size_t y = 0)
    {
        m_entries[question].push_back({(rating.group << 40U) | (x << 20U) | y, rating});
    }

    void addRanking(Topic topic, size_t annotator, size_t group, const Ranks& ranks)
    {
        SmallList<std::pair<size_t, int>> placed;
        for (const auto& [candidate, rank] : ranks)
            placed.emplace_back(placeOf(candidate), rank);
        for (const auto& [x, rankOfX] : placed) {
            for (const auto& [y, rankOfY] : placed) {
                if (x < y)
                    add({topic},
                        {annotator,
                         rankOfX < rankOfY    ? 0U
                         : rankOfX == rankOfY ? 1U
                                              : 2U,
                         group},
                        x, y);
            }
        }
    }

    size_t placeOf(Key candidate) const { return m_query.candidate(candidate) - m_query.candidates.data(); }

    void moveInto(QueryRatings& ratings)
    {
        SmallMap<size_t, Unit, 8> byPair;
        for (const auto& [question, entries] : m_entries) {
            SmallMap<size_t, Unit, 16> byPlace;
            for (const auto& [place, rating] : entries) {
                if (Unit& unit = byPlace[place]; !findBy(unit, &Rating::annotator, rating.annotator))
                    unit.push_back(rating);
            }
            std::vector<Unit>& units = ratings.units[question];
            units.reserve(byPlace.size());
            for (auto& [place, unit] : byPlace) {
                std::ranges::sort(unit);
                if (question.topic == Topic::Ranking)
                    std::ranges::copy(unit, std::back_inserter(byPair[place % (size_t(1) << 40U)]));
                units.push_back(std::move(unit));
            }
        }
        ratings.rankingsOfAllIntents.reserve(byPair.size());
        for (auto& [pair, unit] : byPair)
            ratings.rankingsOfAllIntents.push_back(std::move(unit));
    }

private:
    const Query& m_query;
    std::map<Question, SmallList<std::pair<size_t, Rating>, 24>>
        m_entries; // with the group, x and y as one number
};

void keepLater(QDateTime& latest, const QDateTime& time)
{
    if (time.isValid() && (!latest.isValid() || latest < time))
        latest = time;
}

} // namespace

std::span<const Term> termsOf(Topic)
{
    static constexpr Term terms[] = {
        {"ambiguity", QT_TRANSLATE_NOOP("Tr", "How ambiguous?")},
        {"tags", QT_TRANSLATE_NOOP("Tr", "Ambiguity tags")},
        {"first_impression", QT_TRANSLATE_NOOP("Tr", "First impression")},
        {"outcome", QT_TRANSLATE_NOOP("Tr", "Outcome")},
        {"ranking", QT_TRANSLATE_NOOP("Tr", "Ranking")},
        {"ratings", QT_TRANSLATE_NOOP("Tr", "Rating: %1")},
    };
    return terms;
}

RatingScale Question::scale() const
{
    switch (topic) {
    case Topic::Ambiguity: return {ambiguityLevels};
    case Topic::Rating: return {ratingLevels};
    case Topic::Outcome: return {3};
    case Topic::Tags: return {};
    default: return {3, true};
    }
}

QString Question::title(const std::vector<Criterion>& rubric) const
{
    const Criterion* known = findBy(rubric, &Criterion::id, criterion);
    return topic == Topic::Rating ? labelOf(topic).arg(known ? known->name : criterion) : labelOf(topic);
}

QStringList Question::levelLabels() const
{
    if (scale().mirrored)
        return {Tr::tr("First is better"), Tr::tr("Tie"), Tr::tr("Second is better")};
    QStringList labels;
    for (int level = 0; level < static_cast<int>(scale().levels); ++level) {
        labels << (topic == Topic::Ambiguity ? ambiguityLabel(level + 1)
                   : topic == Topic::Outcome ? labelOf(static_cast<Outcome>(level))
                                             : QString::number(level + 1));
    }
    return labels;
}

Counted Roster::compared() const
{
    Counted all = m_counted;
    all.kinds.insert({AnnotatorKind::Model, AnnotatorKind::Simulated});
    return all;
}

size_t Roster::numberOf(const Annotator& annotator)
{
    const auto [entry, isNew] = m_numbers.try_emplace(annotator.name, m_members.size());
    if (isNew) {
        m_members.push_back({annotator, m_counted.includes(annotator)});
        size_t place = 0;
        for (const auto& [name, number] : m_numbers)
            m_members[number].alphabeticalPlace = place++;
    }
    return entry->second;
}

Unit Roster::countedPart(Unit unit) const
{
    eraseIf(unit, [this](const Rating& rating) { return !m_members[rating.annotator].isCounted; });
    return unit;
}

QueryRatings::QueryRatings(const CountedLabels& labels, Roster& roster)
    : query(labels.query.key)
    , dataset(labels.query.dataset)
{
    UnitCollector collector(labels.query);
    for (const FirstLook* look : labels.firstLooks) {
        const size_t annotator = roster.numberOf(look->annotator);
        if (look->tagging.ambiguity)
            collector.add({Topic::Ambiguity}, {annotator, static_cast<size_t>(*look->tagging.ambiguity - 1)});
        if (look->tagging.tags)
            tags.emplace_back(annotator, *look->tagging.tags);
        collector.addRanking(Topic::FirstImpression, annotator, 0, look->ranks);
        if (roster[annotator].isCounted)
            keepLater(lastFirstLook, look->revision.time);
    }

    std::vector<const Judgment*> newestFirst = labels.judgments;
    std::erase_if(newestFirst, [](const Judgment* judgment) { return judgment->adjudication; });
    std::ranges::sort(newestFirst, isLater, &Judgment::revision);
    for (const Judgment* judgment : newestFirst) {
        const size_t annotator = roster.numberOf(judgment->annotator);
        const size_t intent =
            judgment->intent ? labels.query.intent(judgment->intent) - labels.query.intents.data() + 1 : 0;
        collector.addRanking(Topic::Ranking, annotator, intent, judgment->ranks);
        for (const Play& play : judgment->plays) {
            const size_t place = collector.placeOf(play.candidate);
            if (play.outcome)
                collector.add({Topic::Outcome}, {annotator, static_cast<size_t>(*play.outcome), intent},
                              place);
            for (const auto& [criterion, value] : play.ratings)
                collector.add({Topic::Rating, criterion}, {annotator, static_cast<size_t>(value - 1), intent},
                              place);
        }
        if (roster[annotator].isCounted)
            keepLater(lastJudgment, judgment->revision.time);
    }
    collector.moveInto(*this);
}

} // namespace secondturn
