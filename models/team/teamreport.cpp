#include "models/team/teamreport.h"

#include "models/common/containers.h"
#include "models/common/tr.h"
#include "models/common/unicode.h"
#include "models/protocol/taskplan.h"

namespace secondturn {

TeamReport::TeamReport(StudySetup study, const std::vector<Annotator>& annotators)
    : setup(std::move(study))
{
    for (const Annotator& annotator : annotators)
        members[annotator.name].annotator = annotator;
}

void TeamReport::add(const LabelledQuery& labelled, const std::vector<Assignment>& assignments)
{
    std::set<QString> names;
    for (const Judgment& judgment : labelled.judgments)
        names.insert(judgment.annotator.name);
    for (const QString& name : names)
        members[name].quality.add(labelled, name);
    for (const Assignment& assignment : assignments) {
        MemberProgress& member = members[assignment.annotator];
        ++member.assigned;
        if (!isFinished(labelled, assignment))
            ++(assignment.packed ? member.inPacks : member.unpacked);
    }
    const CountedLabels labels(labelled, setup.counted);
    for (const Task& task :
         labelled.isPractice() ? std::vector<Task>() : plannedTasks(labelled, setup.protocol)) {
        ++tasks;
        tasksJudged += labels.hasJudged(task);
        tasksUnassigned +=
            !labels.hasJudged(task) && std::ranges::none_of(assignments, [&](const Assignment& each) {
                return each.task == task && !isFinished(labelled, each);
            });
    }
    const size_t listed = disputes.size() + conflicts.size() + knownAnswers.size();
    std::ranges::copy(disputesOf(labels), std::back_inserter(disputes));
    std::ranges::copy(conflictsOf(labelled), std::back_inserter(conflicts));
    std::ranges::copy(labelled.knownAnswers, std::back_inserter(knownAnswers));
    if (disputes.size() + conflicts.size() + knownAnswers.size() > listed)
        queryTexts[labelled.query.key] = excerpt(labelled.query.text, 120);
}

void TeamReport::finish()
{
    std::ranges::stable_sort(disputes, isWorse);
}

QString TeamReport::headline() const
{
    MemberProgress all;
    for (const auto& [name, member] : members) {
        all.assigned += member.assigned;
        all.inPacks += member.inPacks;
        all.unpacked += member.unpacked;
    }
    const QString judged = Tr::tr("Tasks with a label: %L1 of %L2.").arg(tasksJudged).arg(tasks);
    if (all.assigned == 0)
        return judged + ' ' +
               Tr::tr("Nothing is assigned, so Annotate serves everyone what most needs a label.");
    return Tr::tr("Assignments done: %L1 of %L2. Out in packs: %L3. Not packed: %L4.")
               .arg(all.done())
               .arg(all.assigned)
               .arg(all.inPacks)
               .arg(all.unpacked) +
           ' ' + judged +
           (tasksUnassigned > 0 ? ' ' + Tr::tr("Unlabelled and with nobody: %L1.").arg(tasksUnassigned)
                                : QString());
}

} // namespace secondturn
