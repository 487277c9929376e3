#pragma once

#include "models/study/labels.h"
#include "models/study/setup.h"

namespace secondturn {

/** The score that orders the queue; empty if none does. */
QString orderingScore(const Protocol& protocol);
/** Whether the query has been put at the front of the queue. */
bool hasPriority(const LabelledQuery& labelled);
constexpr quint32 lastDelay = (1U << 24U) - 1;
/** Lowest for the query that its priority, or else the ordering score, puts first. */
quint32 delayOf(const LabelledQuery& labelled, const Protocol& protocol);
/** Seeded, and the same in every copy of the study. */
quint64 lotOf(const Query& query, const Protocol& protocol);

/** What the queue needs to know of a query. */
struct QueryState {
    QueryState(const LabelledQuery& labelled, const StudySetup& setup);

    qint64 tasks = 0;
    /** Lowest first: practice, then queries with a priority, then the fewest counted labels unless there is
     * an overlap to meet, then the highest score if one orders the queue, and then by lot. */
    qint64 place = 0;
    std::map<QString, qint64> tasksSettled; // by annotator: labelled or skipped, so out of their queue
};

} // namespace secondturn
