#include "models/team/teamreport.h"

#include "models/common/containers.h"
#include "models/common/tr.h"
#include "models/common/unicode.h"
#include "models/protocol/standing.h"
#include "models/protocol/taskplan.h"
#include "models/study/revisions.h"

namespace secondturn {

std::span<const Term> termsOf(NextStep)
{
    static constexpr Term terms[] = {
        {"import", QT_TRANSLATE_NOOP("Tr", "Next, import some queries.")},
        {"review_flags",
         QT_TRANSLATE_NOOP(
             "Tr",
             "Next, look at the flagged annotators under Quality, and exclude or accept each of them.")},
        {"label",
         QT_TRANSLATE_NOOP(
             "Tr",
             "Next, send people links under Share, or assign the tasks. Anyone with no assignment gets the tasks that most need labels.")},
        {"assign", QT_TRANSLATE_NOOP("Tr", "Next, assign again, so that someone gets the missing labels.")},
        {"pack",
         QT_TRANSLATE_NOOP(
             "Tr", "Next, make packs of the assigned tasks, or let people label them in this study.")},
        {"merge", QT_TRANSLATE_NOOP("Tr", "Next, merge the packs as they are handed in.")},
        {"settle_conflicts", QT_TRANSLATE_NOOP("Tr", "Next, settle the conflicts.")},
        {"decide_disputes",
         QT_TRANSLATE_NOOP("Tr", "Next, decide the disputes, or export without doing so.")},
        {"export", QT_TRANSLATE_NOOP("Tr", "Nothing is missing. Next, analyze and export.")},
    };
    return terms;
}

TeamReport::TeamReport(StudySetup study, const std::vector<Annotator>& annotators)
    : setup(std::move(study))
{
    for (const Annotator& annotator : annotators)
        m_annotators[annotator.name] = annotator;
}

void TeamReport::add(const LabelledQuery& labelled, const std::vector<Assignment>& assignments)
{
    m_flags.add(labelled);
    for (const Assignment& assignment : assignments) {
        MemberProgress& member = members[assignment.annotator];
        ++member.assigned;
        const TaskStanding standing = standingOf(labelled, assignment.annotator, assignment.task);
        member.done += standing == TaskStanding::Labelled;
        if (standing == TaskStanding::Open)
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
        const auto made = std::ranges::count_if(
            labels.judgments, [&](const Judgment* each) { return !each->adjudication && each->isOn(task); });
        const auto open = std::ranges::count_if(assignments, [&](const Assignment& each) {
            return each.task == task && setup.counted.includes(m_annotators.value(each.annotator)) &&
                   !isFinished(labelled, each);
        });
        m_coverage.add(static_cast<int>(made), static_cast<int>(open));
    }
    const size_t listed = disputes.size() + conflicts.size() + knownAnswers.size();
    std::ranges::copy(disputesOf(labels, setup.questions), std::back_inserter(disputes));
    std::ranges::copy(conflictsOf(labelled), std::back_inserter(conflicts));
    std::ranges::copy(labelled.knownAnswers, std::back_inserter(knownAnswers));
    if (disputes.size() + conflicts.size() + knownAnswers.size() > listed)
        queryTexts[labelled.query.key] = excerpt(labelled.query.text, 120);
}

void TeamReport::finish(const AssignmentRequest& lastAssignment, const AcceptedFlags& accepted)
{
    for (const Annotator& annotator : std::as_const(m_annotators))
        members[annotator.name].annotator = annotator;
    for (const auto& [name, quality] : m_flags.work())
        members[name].quality = quality;
    overlap = lastAssignment.overlap;
    labels = m_coverage.result(overlap, lastAssignment.share);
    for (auto& [name, member] : members)
        member.flagged = FlaggedAnnotator::of(name, member.quality, accepted);
}

MemberProgress TeamReport::countedWork() const
{
    MemberProgress all;
    for (const auto& [name, member] : members) {
        all.assigned += member.assigned;
        if (setup.counted.includes(member.annotator)) {
            all.inPacks += member.inPacks;
            all.unpacked += member.unpacked;
        }
    }
    return all;
}

NextStep TeamReport::nextStep() const
{
    const MemberProgress work = countedWork();
    const bool hasOpenFlags = std::ranges::any_of(members, [this](const auto& entry) {
        const MemberProgress& member = entry.second;
        return member.flagged && !member.flagged->isAccepted && setup.counted.includes(member.annotator);
    });
    const std::pair<bool, NextStep> steps[] = {
        {tasks == 0, NextStep::Import},
        {hasOpenFlags, NextStep::ReviewFlags},
        {labels.missing() > 0 &&
             (work.assigned == 0 || (labels.unassigned() > 0 && setup.protocol.overlap > 0)),
         NextStep::Label},
        {labels.unassigned() > 0, NextStep::Assign},
        {work.unpacked > 0, NextStep::Pack},
        {work.inPacks > 0, NextStep::Merge},
        {!conflicts.empty(), NextStep::SettleConflicts},
        {findBy(disputes, &Dispute::isDecided, false) != nullptr, NextStep::DecideDisputes}};
    const auto* due = findBy(steps, &std::pair<bool, NextStep>::first, true);
    return due ? due->second : NextStep::Export;
}

QString TeamReport::headline() const
{
    QStringList sentences{Tr::tr("Labels: %L1 of the %L2 needed for an overlap of %3.")
                              .arg(labels.made)
                              .arg(labels.needed)
                              .arg(overlap)};
    if (labels.missing() > 0 && countedWork().assigned == 0)
        sentences << Tr::tr("Missing: %L1.").arg(labels.missing());
    else if (labels.missing() > 0)
        sentences << Tr::tr("Missing: %L1, of which %L2 are assigned to nobody.")
                         .arg(labels.missing())
                         .arg(labels.unassigned());
    if (const MemberProgress work = countedWork(); work.inPacks + work.unpacked > 0)
        sentences << Tr::tr("Out in packs: %L1. Not packed: %L2.").arg(work.inPacks).arg(work.unpacked);
    return (sentences << labelOf(nextStep())).join(' ');
}

} // namespace secondturn
