#pragma once

#include "models/team/assigner.h"
#include "storage/study/study.h"

namespace secondturn {

// Both read the whole study, so call them off the GUI thread.

/** What assignTasks() would do. It writes nothing. */
AssignmentSummary previewAssignment(const Study& study, const AssignmentRequest& request,
                                    const JobControl& control = {});
/** Adds what is missing, and takes back the open tasks of those who aren't in the team: all or nothing. */
AssignmentSummary assignTasks(Study& study, const AssignmentRequest& typed, const JobControl& control = {});

/** The team and overlap of the last assignment; with none, an empty team. */
AssignmentRequest readLastAssignment(const Study& study);

} // namespace secondturn
