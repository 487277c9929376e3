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
    UnitCollector(const Query& query, const StudyQuestions& questions)
        : m_query(query)
        , m_questions(questions)
    {
    }

    /** An annotator who met a unit twice counts once, with the value given first. */
    void add(const Question& question, Rating rating, size_t x = 0, size_t y = 0)
    {
        m_entries[question].push_back({unitNumber(rating.group, x, y), rating});
    }

    void addAnswers(const Answers& answers, size_t annotator, size_t group = 0, size_t place = 0)
    {
        for (const auto& [id, answer] : answers) {
            const StudyQuestion* own = findBy(m_questions, &StudyQuestion::id, id);
            if (!own || !own->isClosed() || !own->allows(answer))
                continue;
            if (const std::optional<size_t> level = own->levelOf(answer))
                add(Question::of(*own), {annotator, *level, group}, place);
            else
                m_sets[Question::of(*own)][unitNumber(group, place, 0)].try_emplace(annotator,
                                                                                    valuesOf(answer));
        }
    }

    /** Numbers the sets of candidates as they are met. */
    size_t placeOf(const CandidateSet& round)
    {
        if (!contains(m_rounds, round))
            m_rounds.push_back(round);
        return std::ranges::find(m_rounds, round) - m_rounds.begin();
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
        ratings.sets = std::move(m_sets);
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
    static size_t unitNumber(size_t group, size_t x, size_t y) { return (group << 40U) | (x << 20U) | y; }

    const Query& m_query;
    const StudyQuestions& m_questions;
    std::vector<CandidateSet> m_rounds;
    decltype(QueryRatings::sets) m_sets;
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
        {"answers", QT_TRANSLATE_NOOP("Tr", "Question: %1")},
    };
    return terms;
}

Question Question::of(const StudyQuestion& own)
{
    const size_t levels = own.type == QuestionType::Choices ? 0 : own.values().size();
    return {Topic::Answer, own.id, {.levels = levels, .isOrdered = own.isOrdinal()}};
}

RatingScale Question::scale() const
{
    switch (topic) {
    case Topic::Ambiguity: return {ambiguityLevels};
    case Topic::Rating: return {ratingLevels};
    case Topic::Outcome: return {3};
    case Topic::Tags: return {};
    case Topic::Answer: return ownScale;
    default: return {3, true};
    }
}

QString Question::title(const StudySetup& setup) const
{
    const Criterion* criterion = topic == Topic::Rating ? findBy(setup.rubric, &Criterion::id, id) : nullptr;
    return hasId() ? labelOf(topic).arg(criterion ? criterion->name : id) : labelOf(topic);
}

QStringList Question::levelLabels(const StudySetup& setup) const
{
    if (topic == Topic::Answer)
        return findBy(setup.questions, &StudyQuestion::id, id)->values();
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

void Roster::enrol(size_t number, const Annotator& annotator, bool isPaired)
{
    const auto place = static_cast<qsizetype>(number);
    m_members.resize(std::max(m_members.size(), place + 1));
    m_members[place] = {annotator, m_counted.includes(annotator), isPaired};
    m_numbers[annotator.name] = number;
    m_countsEveryone = m_countsEveryone && (m_counted.includes(annotator) || !compared().includes(annotator));
}

size_t Roster::numberOf(const Annotator& annotator)
{
    if (const auto known = m_numbers.constFind(annotator.name); known != m_numbers.cend())
        return *known;
    enrol(m_members.size(), annotator, true);
    return m_members.size() - 1;
}

Unit Roster::countedPart(Unit unit) const
{
    if (!m_countsEveryone)
        eraseIf(unit, [this](const Rating& rating) { return !(*this)[rating.annotator].isCounted; });
    return unit;
}

QueryRatings::QueryRatings(const CountedLabels& labels, Roster& roster, const StudyQuestions& questions)
    : query(labels.query.key)
    , dataset(labels.query.dataset)
{
    if (labels.isCrowdCheck)
        return;
    UnitCollector collector(labels.query, questions);
    for (const FirstLook* look : labels.firstLooks) {
        const size_t annotator = roster.numberOf(look->annotator);
        if (look->tagging.ambiguity)
            collector.add({Topic::Ambiguity}, {annotator, static_cast<size_t>(*look->tagging.ambiguity - 1)});
        if (look->tagging.tags)
            tags.emplace_back(annotator, *look->tagging.tags);
        collector.addAnswers(look->tagging.answers, annotator);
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
        if (!judgment->answers.empty())
            collector.addAnswers(judgment->answers, annotator, intent,
                                 collector.placeOf(judgment->candidates()));
        for (const Play& play : judgment->plays) {
            const size_t place = collector.placeOf(play.candidate);
            collector.addAnswers(play.answers, annotator, intent, place);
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
