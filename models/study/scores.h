#pragma once

#include "models/study/labels.h"

namespace secondturn {

// Besides the scores that were imported, these two come from the study's own model jobs.
inline const QString gainScore = QStringLiteral("information_gain");
inline const QString disagreementScore = QStringLiteral("disagreement");
/** Queries that have this score above 0 are served before all others, highest first. */
inline const QString priorityScore = QStringLiteral("priority");

/** Throws RecordError unless it can stand in a filter, and is not one that the study computes. */
void requireScoreName(const QString& name);

/** It begins the name of a judge's order of a question and its rewrites, which compares nothing else. */
inline const QString contrastPrefix = QStringLiteral("contrast.");

/** Whether less is better, as with a count of steps. */
bool isCost(const QString& name);
/** How much better `x` scores than `y`; empty unless both have the score. */
std::optional<double> leadOf(const LabelledQuery& labelled, const QString& name, const Candidate& x,
                             const Candidate& y);
/** 1 or 0, and a half for a tie. */
double winOfLead(double lead);

QStringList scoreNamesOf(const LabelledQuery& labelled);
/** Exactly as it was given, and so never a mean. */
std::optional<double> storedScoreOf(const LabelledQuery& labelled, const QString& name, ScoredPart part);
/** `part` is a candidate, or wholeQuery. With no score of its own, a candidate has the mean of its
 * dialogues'. */
std::optional<double> scoreOf(const LabelledQuery& labelled, const QString& name, Key part);
/** The score of the candidate's dialogue under this intent, or else its own. */
std::optional<double> dialogueScoreOf(const LabelledQuery& labelled, const QString& name, ScoredPart part);
/** The query's own score, or else the highest among its candidates, which may have to be `system`'s. */
std::optional<double> topScoreOf(const LabelledQuery& labelled, const QString& name,
                                 const QString& system = {});

} // namespace secondturn
