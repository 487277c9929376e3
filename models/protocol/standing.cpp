#include "models/protocol/standing.h"

#include "models/study/revisions.h"
#include "models/study/writtenresponses.h"

namespace secondturn {

bool settles(const Judgment& judgment, const Task& task)
{
    return !judgment.adjudication && (judgment.isOn(task) || (judgment.skipped && !judgment.intent &&
                                                              judgment.candidates() == task.candidates));
}

TaskStanding standingOf(const LabelledQuery& labelled, const QString& annotator, const Task& task)
{
    TaskStanding standing =
        writersOf(labelled, task).contains(annotator) ? TaskStanding::Own : TaskStanding::Open;
    for (const Judgment* made : currentJudgments(labelled)) {
        if (made->annotator.name != annotator)
            continue;
        // A task with no intent ends as a judgment under the one that its annotator wrote.
        const Intent* played = labelled.query.intent(made->intent);
        const bool isUnderOwn = !task.intent && played && played->author == annotator;
        if (settles(*made, isUnderOwn ? Task{task.query, made->intent, task.candidates} : task))
            standing = std::max(standing, made->skipped ? TaskStanding::Skipped : TaskStanding::Labelled);
    }
    return standing;
}

} // namespace secondturn
