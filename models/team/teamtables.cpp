#include "models/team/teamtables.h"

#include "models/common/language.h"
#include "models/common/tr.h"

#include <QFileInfo>
#include <QLocale>

namespace secondturn {

namespace {

QString countCell(qint64 count)
{
    return QLocale().toString(count);
}

QString scoreCell(const Score& score)
{
    return score.taken == 0 ? QStringLiteral("–") : Tr::tr("%L1 of %L2").arg(score.passed).arg(score.taken);
}

} // namespace

TextTable workloadTable(const AssignmentSummary& summary)
{
    TextTable table{
        {Tr::tr("Annotator"), Tr::tr("Finished"), Tr::tr("Still open"), Tr::tr("New"), Tr::tr("Total")}};
    for (const Workload& each : summary.workloads)
        table.rows << QStringList{each.annotator, countCell(each.finished), countCell(each.kept),
                                  countCell(each.added), countCell(each.total())};
    return table;
}

QString workloadHeadline(const AssignmentSummary& summary)
{
    const QString tasks = Tr::tr("Tasks: %L1, of which %L2 overlap. New assignments: %L3.")
                              .arg(summary.tasks)
                              .arg(summary.overlapped)
                              .arg(summary.added());
    return summary.mostShared == 0 ? tasks
                                   : tasks + ' ' +
                                         Tr::tr("Tasks that any two annotators share: %L1 to %L2.")
                                             .arg(summary.fewestShared)
                                             .arg(summary.mostShared);
}

TextTable arrivalsTable(const MergeSummary& summary)
{
    TextTable table{{Tr::tr("Pack"), Tr::tr("Annotator"), Tr::tr("New judgments"), Tr::tr("Revisions"),
                     Tr::tr("Skips"), Tr::tr("First looks"), Tr::tr("Already here"),
                     Tr::tr("Checks passed")}};
    for (const PackArrivals& pack : summary.packs) {
        const auto work = summary.quality.find(pack.annotator);
        table.rows << QStringList{QFileInfo(pack.path).fileName(),
                                  pack.annotator,
                                  countCell(pack.judgments),
                                  countCell(pack.revisions),
                                  countCell(pack.skips),
                                  countCell(pack.firstLooks),
                                  countCell(pack.known),
                                  scoreCell(work == summary.quality.end() ? Score() : work->second.checks)};
    }
    return table;
}

TextTable progressTable(const TeamReport& report)
{
    TextTable table{{Tr::tr("Annotator"), Tr::tr("Assignments done"), Tr::tr("Out in packs"),
                     Tr::tr("Not packed"), Tr::tr("Judged"), Tr::tr("Skipped"), Tr::tr("Last label")}};
    for (const auto& [name, member] : report.members) {
        const Quality& work = member.quality;
        table.rows << QStringList{name,
                                  scoreCell({member.done, member.assigned}),
                                  countCell(member.inPacks),
                                  countCell(member.unpacked),
                                  countCell(work.judged),
                                  countCell(work.skipped),
                                  work.lastLabel.isValid() ? shownTime(work.lastLabel) : QStringLiteral("–")};
    }
    return table;
}

TextTable qualityTable(const TeamReport& report)
{
    TextTable table{{Tr::tr("Annotator"), Tr::tr("Counts"), Tr::tr("Practice passed"),
                     Tr::tr("Checks passed"), Tr::tr("Flags")}};
    for (const auto& [name, member] : report.members) {
        QStringList flags;
        for (const auto& [flag, evidence] : member.quality.flags())
            flags << labelOf(flag);
        const QString yes = !member.flagged              ? Tr::tr("Yes")
                            : member.flagged->isAccepted ? Tr::tr("Accepted")
                                                         : Tr::tr("To be reviewed");
        const QString counts = report.setup.counted.includes(member.annotator) ? yes
                               : member.annotator.excluded                     ? Tr::tr("Excluded")
                                                                               : Tr::tr("No");
        table.rows << QStringList{name, counts, scoreCell(member.quality.practice),
                                  scoreCell(member.quality.checks), flags.join(", ")};
    }
    return table;
}

} // namespace secondturn
