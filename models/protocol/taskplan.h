#pragma once

#include "models/study/setup.h"

namespace secondturn {

/** The intents to be played: the heaviest first, as many as the protocol allows. */
std::vector<const Intent*> plannedIntents(const Query& query, const Protocol& protocol);

/**
 * The frozen sets, then seeded samples of the remaining candidates. Each later set holds one candidate of
 * the first, which links their rankings.
 */
std::vector<CandidateSet> plannedRounds(const LabelledQuery& labelled, const Protocol& protocol);

/** Every task of a query, in the order that the queue serves them. There is always at least one. */
std::vector<Task> plannedTasks(const LabelledQuery& labelled, const Protocol& protocol);

/** The order of the cards: shuffled for each annotator and task, and the same every time. */
std::vector<Key> shownOrder(const Query& query, const Task& task, const Protocol& protocol,
                            const QString& annotator);

} // namespace secondturn
