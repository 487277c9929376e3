#include "models/filter/cases.h"

#include "models/protocol/taskplan.h"
#include "models/team/disputes.h"
#include "models/training/examples.h"
#include "models/training/winners.h"

namespace secondturn {

std::span<const Term> termsOf(Case)
{
    static constexpr Term terms[] = {
        {"missed-ask", QT_TRANSLATE_NOOP("Tr", "Should have asked")},
        {"needless-ask", QT_TRANSLATE_NOOP("Tr", "Asked needlessly")},
        {"wasted-ask", QT_TRANSLATE_NOOP("Tr", "Asked and still failed")},
        {"generic-ask", QT_TRANSLATE_NOOP("Tr", "Asked generically")},
        {"wrong-guess", QT_TRANSLATE_NOOP("Tr", "Guessed wrong")},
        {"flipped", QT_TRANSLATE_NOOP("Tr", "The winner changed")},
        {"disputed", QT_TRANSLATE_NOOP("Tr", "Disputed")},
        {"flagged", QT_TRANSLATE_NOOP("Tr", "Flagged")},
    };
    return terms;
}

std::span<const Term> termsOf(Status)
{
    static constexpr Term terms[] = {
        {"unlabelled", QT_TRANSLATE_NOOP("Tr", "Unlabelled")},
        {"partial", QT_TRANSLATE_NOOP("Tr", "Partly done")},
        {"done", QT_TRANSLATE_NOOP("Tr", "Done")},
        {"skipped", QT_TRANSLATE_NOOP("Tr", "Skipped")},
        {"adjudicated", QT_TRANSLATE_NOOP("Tr", "Adjudicated")},
    };
    return terms;
}

std::span<const Term> termsOf(Trait)
{
    static constexpr Term terms[] = {
        {"ambiguous", QT_TRANSLATE_NOOP("Tr", "Ambiguous")},
        {"clear", QT_TRANSLATE_NOOP("Tr", "Clear")},
        {"starred", QT_TRANSLATE_NOOP("Tr", "Starred")},
        {"noted", QT_TRANSLATE_NOOP("Tr", "With a note")},
        {"practice", QT_TRANSLATE_NOOP("Tr", "Practice")},
        {"check", QT_TRANSLATE_NOOP("Tr", "Hidden check")},
    };
    return terms;
}

bool candidateIs(Case which, const Candidate& candidate, const CountedLabels& labels, const StudySetup& setup)
{
    const Kind kind = labels.kindOf(candidate);
    switch (which) {
    case Case::MissedAsk:
        return (kind == Kind::Answer || kind == Kind::Tool) && labels.isAmbiguous(setup.ambiguity) == true;
    case Case::NeedlessAsk: return asks(kind) && labels.isAmbiguous(setup.ambiguity) == false;
    case Case::GenericAsk: return kind == Kind::Generic;
    case Case::WrongGuess: return !asks(kind) && labels.hasOutcome(candidate, Outcome::Failed);
    case Case::WastedAsk: {
        if (!asks(kind))
            return false;
        const Selection any{.notesSources = false};
        const Ballot success = successOf(labels, setup.protocol, any, candidate);
        return success.hasValues() && success.mean() <= badSuccess + negligible;
    }
    default: return false;
    }
}

bool queryIs(Trait trait, const LabelledQuery& labelled, const CountedLabels& labels, AmbiguitySource source)
{
    if (trait == Trait::Practice || trait == Trait::Check)
        return !labelled.knownAnswers.empty() && labelled.isPractice() == (trait == Trait::Practice);
    if (trait == Trait::Starred || trait == Trait::Noted)
        return trait == Trait::Starred ? labelled.bookmark.starred : !labelled.bookmark.note.isEmpty();
    return labels.isAmbiguous(source) == (trait == Trait::Ambiguous);
}

bool queryIs(Case which, const CountedLabels& labels, const StudySetup& setup)
{
    if (isAboutACandidate(which))
        return std::ranges::any_of(labels.query.candidates, [&](const Candidate& candidate) {
            return candidateIs(which, candidate, labels, setup);
        });
    if (which == Case::Flipped) {
        const std::optional<Winners> winners = winnersOf(labels, setup.protocol);
        return winners && winners->changed();
    }
    if (which == Case::Flagged)
        return labels.flagged;
    return !disputesOf(labels, setup.questions).empty();
}

bool queryIs(Status status, const LabelledQuery& labelled, const CountedLabels& labels,
             const Protocol& protocol)
{
    switch (status) {
    case Status::Unlabelled: return labels.judgments.empty();
    case Status::Skipped: return !labels.skips.empty();
    case Status::Adjudicated: return std::ranges::any_of(labels.judgments, &Judgment::adjudication);
    default: break;
    }
    const bool done = std::ranges::all_of(plannedTasks(labelled, protocol),
                                          [&](const Task& task) { return labels.hasJudged(task); });
    return status == Status::Done ? done : !done && !labels.judgments.empty();
}

} // namespace secondturn
