#pragma once

#include "models/study/labels.h"
#include "models/study/setup.h"

namespace secondturn {

/** What the queue needs to know of a query. */
struct QueryState {
    QueryState(const LabelledQuery& labelled, const StudySetup& setup);

    qint64 tasks = 0;
    /** Lowest first: practice, then the fewest counted labels unless there is an overlap to meet, then the
     * most disagreement among samples. */
    qint64 place = 0;
    std::map<QString, qint64> tasksSettled; // by annotator: labelled or skipped, so out of their queue
};

} // namespace secondturn
