#include "models/filter/marks.h"

namespace secondturn {

namespace {

template <typename Enum>
Marks bitAt(unsigned first, Enum value)
{
    return Marks(1) << (first + static_cast<unsigned>(value));
}

} // namespace

Marks markOf(const Filter::Condition& condition)
{
    if (const auto* kind = std::get_if<Kind>(&condition.test))
        return bitAt(0, *kind);
    if (const auto* outcome = std::get_if<Outcome>(&condition.test))
        return bitAt(12, *outcome);
    if (const auto* status = std::get_if<Status>(&condition.test))
        return bitAt(16, *status);
    if (const auto* which = std::get_if<Case>(&condition.test))
        return bitAt(24, *which);
    const auto* trait = std::get_if<Trait>(&condition.test);
    return trait && *trait != Trait::Starred && *trait != Trait::Noted ? bitAt(40, *trait) : 0;
}

Marks marksOf(const LabelledQuery& labelled, const StudySetup& setup)
{
    const CountedLabels labels(labelled, setup.counted);
    Marks marks = 0;
    const auto markEach = [&](const auto& values, const auto& holds) {
        for (const auto value : values)
            marks |= markOf({value}) != 0 && holds(value) ? markOf({value}) : 0;
    };
    for (const Candidate& candidate : labelled.query.candidates) {
        marks |= markOf({labels.kindOf(candidate)});
        markEach(allOf<Outcome>(), [&](Outcome outcome) { return labels.hasOutcome(candidate, outcome); });
    }
    markEach(allOf<Status>(),
             [&](Status status) { return queryIs(status, labelled, labels, setup.protocol); });
    markEach(allOf<Case>(), [&](Case which) { return queryIs(which, labels, setup); });
    markEach(allOf<Trait>(), [&](Trait trait) { return queryIs(trait, labelled, labels, setup.ambiguity); });
    return marks;
}

} // namespace secondturn
