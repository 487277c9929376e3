#pragma once

#include "models/common/jobcontrol.h"
#include "models/study/query.h"

#include <functional>

namespace secondturn {

class Connection;

// Deleting rows for good. Only a private copy of a study is ever treated so.

/** Runs `work` in one transaction, in which labels can be changed and foreign keys are checked only at the
 * end. */
void operateOn(Connection& copy, const std::function<void()>& work);
/** Deletes intents and candidates with their follow-ups, and the tasks and corrections that name them. */
void deleteParts(Connection& copy, Key query, const std::vector<Key>& parts);
/** Deletes what is said of labels that are gone, and empties the index, which holds words of everything. */
void tidyUp(Connection& copy);
/** Makes the index of a closed copy again. */
void reindex(const QString& path, const JobControl& control);

} // namespace secondturn
