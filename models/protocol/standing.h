#pragma once

#include "models/study/labels.h"

namespace secondturn {

/** Where one annotator stands on a task. A skip takes it out of their queue, and is no label. */
enum class TaskStanding {
    Open,
    Own, // they wrote one of its candidates, so it is for others
    Skipped,
    Labelled,
};

TaskStanding standingOf(const LabelledQuery& labelled, const QString& annotator, const Task& task);

/** Whether it labels or skips the task. A skip made before the query had an intent holds for any it gets. */
bool settles(const Judgment& judgment, const Task& task);

} // namespace secondturn
