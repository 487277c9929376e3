#pragma once

#include "models/report/article.h"
#include "models/study/setup.h"
#include "models/team/conflicts.h"

namespace secondturn {

// Several judgments of one task in columns. Candidates go by letters, in the order of the task's keys.

/** Annotators and systems are named only if `showsNames`. */
Article disputeArticle(const LabelledQuery& labelled, const StudySetup& setup, const Task& task,
                       bool showsNames);
/** Its columns are numbered in the order of the conflict's revisions. */
Article conflictArticle(const LabelledQuery& labelled, const StudySetup& setup, const Conflict& conflict);
/** An attempt at a practice task beside the lead's answer, with the letters that its cards had. */
Article feedbackArticle(const LabelledQuery& labelled, const StudySetup& setup, const Judgment& attempt,
                        const KnownAnswer& known);
Article knownAnswerArticle(const LabelledQuery& labelled, const StudySetup& setup, const KnownAnswer& known);

} // namespace secondturn
