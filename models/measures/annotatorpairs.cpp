#include "models/measures/annotatorpairs.h"
#include "models/common/containers.h"

namespace secondturn {

namespace {

/** The paired members on one query, in the order of their names. */
class PairedMembers
{
public:
    explicit PairedMembers(const Roster& roster)
        : m_roster(roster)
    {
    }

    void note(size_t annotator)
    {
        if (!m_roster[annotator].isPaired || contains(m_numbers, annotator))
            return;
        const auto nameOf = [this](size_t number) -> const QString& {
            return m_roster[number].annotator.name;
        };
        m_numbers.insert(std::ranges::upper_bound(m_numbers, nameOf(annotator), {}, nameOf), annotator);
    }

    /** Calls `visit` with the first and the second of each pair. */
    template <typename Visit>
    void forEachPair(Visit visit) const
    {
        for (auto a = m_numbers.begin(); a != m_numbers.end(); ++a) {
            for (auto b = a + 1; b != m_numbers.end(); ++b) {
                if (m_roster[*a].isCounted || m_roster[*b].isCounted)
                    visit(*a, *b);
            }
        }
    }

private:
    const Roster& m_roster;
    SmallList<size_t, 8> m_numbers;
};

PairCoefficients pairCoefficientsOf(const ConfusionTable& confusion, size_t levels)
{
    PairCoefficients result{confusion.alpha(), confusion.cohenKappa(),
                            confusion.cohenKappa(KappaWeights::Linear),
                            confusion.cohenKappa(KappaWeights::Quadratic), confusion.percent()};
    result.confusion.resize(levels);
    for (size_t a = 0; a < levels; ++a) {
        for (size_t b = 0; b < levels; ++b)
            result.confusion[a].push_back(confusion.cell(a, b));
    }
    return result;
}

} // namespace

void AnnotatorPairTally::add(const QueryRatings& ratings, const Roster& roster)
{
    PairedMembers members(roster);
    for (const auto& [question, units] : ratings.units) {
        for (const Unit& unit : units) {
            for (const Rating& rating : unit)
                members.note(rating.annotator);
        }
    }
    for (const auto& [annotator, tags] : ratings.tags)
        members.note(annotator);

    members.forEachPair([&](size_t a, size_t b) {
        Shared* found = nullptr; // a pair that shares nothing gets no entry
        const auto shared = [&]() -> Shared& { return *(found = found ? found : &m_pairs[{a, b}]); };
        for (const auto& [question, units] : ratings.units) {
            SmallList<Confusion::Observation, 16> seen;
            for (const Unit& unit : units) {
                const Rating* ofA = findBy(unit, &Rating::annotator, a);
                if (const Rating* ofB = ofA ? findBy(unit, &Rating::annotator, b) : nullptr)
                    seen.push_back({ofA->level, ofB->level});
            }
            if (!seen.empty())
                shared()
                    .scales.try_emplace(question, question.scale())
                    .first->second.addQuery(ratings.query, {seen.data(), seen.size()});
        }
        using Tags = decltype(ratings.tags)::value_type;
        const Tags* ofA = findBy(ratings.tags, &Tags::first, a);
        if (const Tags* ofB = ofA ? findBy(ratings.tags, &Tags::first, b) : nullptr)
            shared().tags.addQuery(ratings.query, {ofA->second, ofB->second});
    });
}

std::vector<AnnotatorPair> AnnotatorPairTally::result(const Roster& roster, const JobControl& control) const
{
    std::vector<AnnotatorPair> pairs;
    for (const auto& [numbers, shared] : m_pairs) {
        control.throwIfCancelled();
        AnnotatorPair pair{roster[numbers.first], roster[numbers.second], {}, shared.tags.alpha()};
        for (const auto& [question, confusion] : shared.scales)
            pair.questions[question] = pairCoefficientsOf(confusion.table(), question.scale().levels);
        pairs.push_back(std::move(pair));
    }
    std::ranges::sort(pairs, {}, [](const AnnotatorPair& pair) {
        return std::tie(pair.a.annotator.name, pair.b.annotator.name);
    });
    return pairs;
}

} // namespace secondturn
