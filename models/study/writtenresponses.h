#pragma once

#include "models/study/join.h"

namespace secondturn {

// An annotator's answer to a question of the type "response" becomes a candidate, for others to play.

inline const QString writtenResponseSystem = QStringLiteral("annotators");

/** It begins the id of such a candidate. In a pack, which hides the systems, nothing else tells. */
inline const QString writtenResponsePrefix = QStringLiteral("response:");

bool isWrittenResponse(const Candidate& candidate);

/** The candidates that these labels' responses add to the query. A text that it has already adds none. */
std::vector<Candidate> newWrittenResponses(const Query& query, const std::vector<FirstLook>& firstLooks,
                                           const std::vector<Judgment>& judgments,
                                           const StudyQuestions& questions);

/** Whether someone who isn't excluded still gives it as their answer. A reworded one is not played. */
bool isStillProposed(const LabelledQuery& labelled, const Candidate& candidate);

/** Those who wrote one of the task's candidates, in any revision. They don't judge the task. */
QStringList writersOf(const LabelledQuery& labelled, const Task& task);

} // namespace secondturn
