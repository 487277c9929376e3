#include "models/measures/clarification.h"

namespace secondturn {

std::span<const Term> termsOf(Detection)
{
    static constexpr Term terms[] = {
        {"tp", QT_TRANSLATE_NOOP("Tr", "Asked, ambiguous")},
        {"fn", QT_TRANSLATE_NOOP("Tr", "Didn't ask, ambiguous")},
        {"fp", QT_TRANSLATE_NOOP("Tr", "Asked, clear")},
        {"tn", QT_TRANSLATE_NOOP("Tr", "Didn't ask, clear")},
    };
    return terms;
}

void ClarificationTally::add(Key query, const Candidate& candidate, const CandidateMeasures& measures,
                             std::optional<bool> ambiguous)
{
    System& system = m_systems[candidate.system];
    system.measures.resize(termsOf(Measure()).size());
    system.kinds.resize(termsOf(Kind()).size());
    for (const CandidateMeasures::Share& share : measures.shares)
        system.measures[static_cast<size_t>(share.measure)].add(query, share.sum, share.observations);
    for (size_t kind = 0; kind < system.kinds.size(); ++kind)
        system.kinds[kind].add(query, kind == static_cast<size_t>(measures.kind));
    for (const auto& [criterion, mean] : measures.ratings)
        system.ratings[criterion].add(query, mean);
    system.guessedKinds += candidate.kindGuessed;
    if (ambiguous && asks(measures.kind))
        system.detection[*ambiguous ? Detection::TruePositive : Detection::FalsePositive].add(query);
    else if (ambiguous)
        system.detection[*ambiguous ? Detection::FalseNegative : Detection::TrueNegative].add(query);
}

Systems ClarificationTally::result() const
{
    Systems systems;
    for (const auto& [name, tally] : m_systems) {
        SystemClarification& system = systems[name];
        for (const Measure measure : allOf<Measure>()) {
            const Ratio& ratio = tally.measures[static_cast<size_t>(measure)];
            system.measures[measure] = scaleOf(measure) == Scale::Rate ? ratio.rate(whyUndefined(measure))
                                                                       : ratio.mean(whyUndefined(measure));
        }
        for (const Detection cell : allOf<Detection>())
            system.detection[cell] =
                tally.detection.contains(cell) ? tally.detection.at(cell).estimate() : Count().estimate();
        for (const Kind kind : allOf<Kind>())
            system.kinds[kind] = tally.kinds[static_cast<size_t>(kind)].rate({});
        for (const auto& [criterion, ratio] : tally.ratings)
            system.ratings[criterion] = ratio.mean({}, Interval{1, ratingLevels});
        system.guessedKinds = tally.guessedKinds;
    }
    return systems;
}

} // namespace secondturn
