#include "models/team/demand.h"

#include "models/common/random.h"
#include "models/protocol/standing.h"
#include "models/protocol/taskplan.h"
#include "models/study/revisions.h"

namespace secondturn {

namespace {

QStringList labellersOf(const LabelledQuery& labelled, const Task& task)
{
    QStringList names;
    for (const Judgment* judgment : currentJudgments(labelled)) {
        const Annotator& maker = judgment->annotator;
        if (settles(*judgment, task) && !judgment->skipped && maker.kind == AnnotatorKind::Person &&
            !maker.excluded)
            names << maker.name;
    }
    return names;
}

} // namespace

int labelsWanted(const LabelledQuery& labelled, const Task& task, const std::vector<Assignment>& assignments,
                 const Protocol& protocol)
{
    if (protocol.overlap == 0)
        return 1;
    // Whoever gets a task with no intent writes one, and the others then play that.
    const int needed = protocol.rolePlay && !task.intent && !task.candidates.empty() ? 1 : protocol.overlap;
    const auto promised = std::ranges::count_if(assignments, [&](const Assignment& each) {
        return each.task == task && !isFinished(labelled, each);
    });
    return std::max(0, needed - static_cast<int>(labellersOf(labelled, task).size() + promised));
}

int peopleWanted(const LabelledQuery& labelled, const std::vector<Assignment>& assignments, Protocol protocol)
{
    protocol.overlap = std::max(protocol.overlap, 1);
    std::map<std::optional<Key>, int> byIntent;
    int wanted = 0;
    for (const Task& task : plannedTasks(labelled, protocol)) {
        int& most = byIntent[task.intent];
        const int more = std::max(0, labelsWanted(labelled, task, assignments, protocol) - most);
        most += more;
        wanted += more;
    }
    return wanted;
}

std::optional<Offer> offerFor(const QString& annotator, const LabelledQuery& labelled,
                              const std::vector<Assignment>& assignments, const std::vector<Lease>& leases,
                              const Protocol& protocol)
{
    std::set<std::optional<Key>> played;
    bool hasSkipped = false;
    for (const Judgment* judgment : currentJudgments(labelled)) {
        if (judgment->annotator.name == annotator && !judgment->adjudication) {
            played.insert(judgment->intent);
            hasSkipped = hasSkipped || judgment->skipped;
        }
    }
    // A skip from before the intent was shown is of the whole query.
    if (hasSkipped && !labelled.isPractice() && !labelBy(currentFirstLooks(labelled), annotator))
        return std::nullopt;

    std::optional<Offer> best;
    // With an overlap to meet, a task that is begun is finished first. With none, labels are spread evenly.
    const auto cost = [&](const Offer& offer) {
        return std::pair(offer.isSecondIntent,
                         protocol.overlap > 0 ? -offer.holders.size() : offer.holders.size());
    };
    for (const Task& task : plannedTasks(labelled, protocol)) {
        if (standingOf(labelled, annotator, task) != TaskStanding::Open)
            continue;
        Offer offer{task, labellersOf(labelled, task), !played.empty() && !played.contains(task.intent)};
        if (labelled.isPractice())
            return offer;
        int free = labelsWanted(labelled, task, assignments, protocol);
        for (const Lease& lease : leases) {
            if (lease.task == task && standingOf(labelled, lease.annotator, task) == TaskStanding::Open) {
                offer.holders << lease.annotator;
                --free;
            }
        }
        if (free > 0 && (!best || cost(offer) < cost(*best)))
            best = offer;
    }
    return best;
}

PairBalance::PairBalance(std::map<QString, int> shared, qint64 colleagues)
    : m_shared(std::move(shared))
{
    for (const auto& [name, tasks] : m_shared)
        m_average += tasks / static_cast<double>(std::max<qint64>({colleagues, std::ssize(m_shared), 1}));
}

double PairBalance::costOf(const Offer& offer) const
{
    // An untouched task may go to anyone next. It loses a tie, so that begun tasks get finished.
    constexpr double tieBreak = 0.25;
    double sum = 0;
    for (const QString& holder : offer.holders)
        sum += m_shared.contains(holder) ? m_shared.at(holder) : 0;
    return offer.holders.isEmpty() ? m_average + tieBreak : sum / static_cast<double>(offer.holders.size());
}

qint64 checksDue(const QString& annotator, qint64 tasksDone, std::optional<qint64> quota)
{
    constexpr qint64 longestRun = 10;
    const qint64 run = quota ? std::clamp<qint64>(*quota / 2, 2, longestRun) : longestRun;
    const auto place = static_cast<qint64>(stableHash({annotator, QString::number(tasksDone / run)}) % run);
    return tasksDone / run + (tasksDone % run >= place);
}

} // namespace secondturn
