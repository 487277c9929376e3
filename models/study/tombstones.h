#pragma once

#include "models/study/labels.h"

namespace secondturn {

/** How much of what a query has ever had a reader wants. */
enum class View {
    Standing, // what is shown and counted
    Kept,     // also what is withdrawn or set aside, which an import must not add again
    Whole,    // also what is undone, which a pack that is out may still refer to
};

/**
 * Takes out of a query, as it is stored, what its tombstones hide from `view`. A label loses only what it
 * says of a withdrawn candidate. A withdrawn query stays whole, and is for the caller to pass over.
 */
void applyTombstones(LabelledQuery& labelled, View view);

/** The task without its withdrawn and undone candidates; empty if nothing is left to do. */
std::optional<Task> standingTask(const LabelledQuery& standing, Task task);
/** Whether the query still has all that the task shows. */
bool canShow(const LabelledQuery& standing, const Task& task);

/** The labels that say something of a part's text. */
std::vector<SetAside> labelsOn(Key part, const std::vector<FirstLook>& firstLooks,
                               const std::vector<Judgment>& judgments);

/**
 * Whether `copy` is `stored` as a pack or an export may have had it: without the candidates that were
 * withdrawn then, and with its spans in another wording of the query. Revisions, annotators and meta are not
 * compared.
 */
bool isCopyOf(const FirstLook& stored, FirstLook copy, const Query& copied, const Tombstones& tombstones);
bool isCopyOf(const Judgment& stored, Judgment copy, const Query& copied);

} // namespace secondturn
