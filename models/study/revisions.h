#pragma once

#include "models/study/labels.h"

namespace secondturn {

// The current revision is the one that nothing replaces. Of two made apart it is the later, then
// the one with the greater UUID, until the lead overrules one. Results point into `labelled`.

bool isLater(const Revision& a, const Revision& b);
bool revisesSameTask(const Judgment& a, const Judgment& b);
bool bySameAnnotator(const FirstLook& a, const FirstLook& b);
/** Puts labels and written intents in the order that they were made, which no order of merging changes. */
void sortByTime(LabelledQuery& labelled);

void setAsideExcludedIntents(LabelledQuery& labelled);

std::vector<const Judgment*> currentJudgments(const LabelledQuery& labelled);
std::vector<const FirstLook*> currentFirstLooks(const LabelledQuery& labelled);

/** Each annotator's last first look from before the intent was shown. */
std::vector<const FirstLook*> blindFirstLooks(const LabelledQuery& labelled);

const Judgment* currentJudgment(const LabelledQuery& labelled, const QString& annotator, const Task& task);

template <typename Label>
const Label* labelBy(const std::vector<const Label*>& labels, const QString& annotator)
{
    for (const Label* label : labels) {
        if (label->annotator.name == annotator)
            return label;
    }
    return nullptr;
}

} // namespace secondturn
