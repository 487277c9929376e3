#include "models/measures/annotatorpairs.h"

namespace secondturn {

namespace {

bool formAPair(const Roster& roster, size_t a, size_t b)
{
    return std::max(a, b) < mostPaired && (roster[a].isCounted || roster[b].isCounted) &&
           roster[a].alphabeticalPlace < roster[b].alphabeticalPlace;
}

PairCoefficients pairCoefficientsOf(const Confusion& confusion, size_t levels)
{
    PairCoefficients result{confusion.alpha(), confusion.cohenKappa(),
                            confusion.cohenKappa(KappaWeights::Linear),
                            confusion.cohenKappa(KappaWeights::Quadratic), confusion.percent()};
    result.confusion.resize(levels);
    for (size_t a = 0; a < levels; ++a) {
        for (size_t b = 0; b < levels; ++b)
            result.confusion[a].push_back(confusion.cell(a, b).estimate());
    }
    return result;
}

} // namespace

void AnnotatorPairTally::add(const QueryRatings& ratings, const Roster& roster)
{
    for (const auto& [question, units] : ratings.units) {
        SmallMap<Numbers, SmallList<Confusion::Observation, 8>> seen;
        for (const Unit& unit : units) {
            for (const Rating& a : unit) {
                for (const Rating& b : unit) {
                    if (&a != &b && formAPair(roster, a.annotator, b.annotator))
                        seen[{a.annotator, b.annotator}].push_back({a.level, b.level});
                }
            }
        }
        for (const auto& [numbers, observations] : seen)
            m_pairs[numbers]
                .scales.try_emplace(question, question.scale())
                .first->second.addQuery(ratings.query, {observations.data(), observations.size()});
    }
    for (const auto& [a, tagsOfA] : ratings.tags) {
        for (const auto& [b, tagsOfB] : ratings.tags) {
            if (formAPair(roster, a, b))
                m_pairs[{a, b}].tags.addQuery(ratings.query, {tagsOfA, tagsOfB});
        }
    }
}

std::vector<AnnotatorPair> AnnotatorPairTally::result(const Roster& roster, const JobControl& control) const
{
    std::vector<AnnotatorPair> pairs;
    for (const auto& [numbers, shared] : m_pairs) {
        control.throwIfCancelled();
        AnnotatorPair pair{roster[numbers.first], roster[numbers.second], {}, shared.tags.alpha()};
        for (const auto& [question, confusion] : shared.scales)
            pair.questions[question] = pairCoefficientsOf(confusion, question.scale().levels);
        pairs.push_back(std::move(pair));
    }
    std::ranges::sort(pairs, {}, [](const AnnotatorPair& pair) {
        return std::tie(pair.a.annotator.name, pair.b.annotator.name);
    });
    return pairs;
}

} // namespace secondturn
