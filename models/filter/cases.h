#pragma once

#include "models/study/countedlabels.h"

namespace secondturn {

/** Ways in which a candidate or a query goes wrong. */
enum class Case { MissedAsk, NeedlessAsk, WastedAsk, GenericAsk, WrongGuess, Flipped, Disputed, Flagged };
std::span<const Term> termsOf(Case);

enum class Status { Unlabelled, Partial, Done, Skipped, Adjudicated };
std::span<const Term> termsOf(Status);

enum class Trait { Ambiguous, Clear, Starred, Noted, Practice, Check };
std::span<const Term> termsOf(Trait);

constexpr bool isAboutACandidate(Case which)
{
    return which < Case::Flipped;
}

bool candidateIs(Case which, const Candidate& candidate, const CountedLabels& labels,
                 const StudySetup& setup);
/** Of a case about candidates, whether any of the query's is. */
bool queryIs(Case which, const CountedLabels& labels, const StudySetup& setup);
bool queryIs(Trait trait, const LabelledQuery& labelled, const CountedLabels& labels, AmbiguitySource source);
bool queryIs(Status status, const LabelledQuery& labelled, const CountedLabels& labels,
             const Protocol& protocol);

} // namespace secondturn
