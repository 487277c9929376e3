#include "models/protocol/querystate.h"

#include "models/common/random.h"
#include "models/filter/attributes.h"
#include "models/protocol/standing.h"
#include "models/protocol/taskplan.h"
#include "models/study/revisions.h"
#include "models/study/scores.h"
#include "models/study/writtenresponses.h"

#include <bit>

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
    constexpr qint64 mostTiers = 2000;
    const qint64 tier =
        hasPriority(labelled) ? 0 : 1 + (setup.protocol.overlap > 0 ? 0 : std::min(fewestLabels, mostTiers));
    const quint64 lot = setup.protocol.randomOrder ? lotOf(labelled.query, setup.protocol) >> 36U : 0;
    place = labelled.isPractice()
                ? -1
                : tier << 52U | static_cast<qint64>(quint64(delayOf(labelled, setup.protocol)) << 28U | lot);
}

QString orderingScore(const Protocol& protocol)
{
    return protocol.orderScore.isEmpty() && protocol.disagreementFirst ? disagreementScore
                                                                       : protocol.orderScore;
}

bool hasPriority(const LabelledQuery& labelled)
{
    return !labelled.scores.empty() && topScoreOf(labelled, priorityScore) > 0.0;
}

quint32 delayOf(const LabelledQuery& labelled, const Protocol& protocol)
{
    const QString name = hasPriority(labelled) ? priorityScore : orderingScore(protocol);
    const std::optional<double> score = name.isEmpty() ? std::nullopt : topScoreOf(labelled, name);
    if (!score)
        return name.isEmpty() ? 0 : lastDelay;
    // The bits of a float, turned so that they fall as it rises, whatever the score's range.
    constexpr quint32 sign = 1U << 31U;
    const auto bits = std::bit_cast<quint32>(static_cast<float>(std::clamp(*score, -1e38, 1e38)));
    return (bits & sign ? bits : ~bits & ~sign) >> 8U;
}

quint64 lotOf(const Query& query, const Protocol& protocol)
{
    return stableHash({QString::number(protocol.seed), query.dataset, query.id});
}

} // namespace secondturn
