#include "models/protocol/querystate.h"

#include "models/filter/attributes.h"
#include "models/protocol/standing.h"
#include "models/protocol/taskplan.h"
#include "models/study/revisions.h"
#include "models/study/writtenresponses.h"

namespace secondturn {

QueryState::QueryState(const LabelledQuery& labelled, const StudySetup& setup)
{
    const std::vector<const Judgment*> judgments = currentJudgments(labelled);
    qint64 fewestLabels = std::ssize(judgments);
    for (const Task& task : plannedTasks(labelled, setup.protocol)) {
        qint64 labels = 0;
        QStringList names = writersOf(labelled, task);
        for (const QString& name : std::as_const(names))
            ++tasksSettled[name];
        for (const Judgment* judgment : judgments) {
            if (!settles(*judgment, task))
                continue;
            if (const QString& name = judgment->annotator.name; !names.contains(name)) {
                names << name;
                ++tasksSettled[name];
            }
            labels += !judgment->skipped && setup.counted.includes(judgment->annotator);
        }
        ++tasks;
        fewestLabels = std::min(fewestLabels, labels);
    }
    const double disagreement =
        setup.protocol.disagreementFirst ? sampledDisagreement(labelled.query).value_or(0) : 0;
    place = labelled.isPractice() ? -1
                                  : (setup.protocol.overlap > 0 ? 0 : fewestLabels * 1000) +
                                        qRound64((1 - std::clamp(disagreement, 0.0, 1.0)) * 999);
}

} // namespace secondturn
