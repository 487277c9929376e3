// The commands that look after a study's file.

#include "app/commands/command.h"
#include "storage/study/backups.h"
#include "storage/study/check.h"
#include "storage/study/rescue.h"

#include <nlohmann/json.hpp>

namespace secondturn {

namespace {

void runCheck(const Invocation& invocation)
{
    const QString path = invocation.arguments().front();
    const CheckReport report = checkStudy(path, invocation.console.progress(Tr::tr("Checking")));
    const bool isSound = report.problems.isEmpty();
    invocation.answerWith(
        {{"ok", isSound},
         {"problems", toJson(report.problems)},
         {"queries", report.queries},
         {"judgments", report.judgments}},
        isSound
            ? QStringList{Tr::tr("No problem was found. Queries: %L1. Judgments, with their revisions: %L2.")
                              .arg(report.queries)
                              .arg(report.judgments)}
            : report.problems);
    if (!isSound)
        throw ReportedFailure(
            Tr::tr(
                "%1 failed the check, and was left as it is. The window can restore a backup, and “secondturn rescue” saves what can still be read.")
                .arg(path));
}

void runBackup(const Invocation& invocation)
{
    const QString output = invocation.required("output");
    backUp(*invocation.study(Study::Access::Read), output, invocation.console.progress(Tr::tr("Writing")));
    invocation.answerWith({{"file", toJson(output)}}, {Tr::tr("Wrote %1").arg(output)});
}

void runRescue(const Invocation& invocation)
{
    const QString output = invocation.required("output");
    const RescueReport report =
        rescueStudy(invocation.arguments().front(), output, invocation.console.progress(Tr::tr("Working")));
    invocation.answerWith(
        {{"file", toJson(output)},
         {"whole", report.isWhole()},
         {"saved", {{"judgments", report.judgments}, {"first_looks", report.firstLooks}}},
         {"lost", {{"judgments", report.lostJudgments}, {"first_looks", report.lostFirstLooks}}},
         {"loss_unknown", report.isLossUnknown},
         {"incomplete_queries", report.incompleteQueries},
         {"unreadable_tables", toJson(report.unreadableTables)}},
        report.describe(output));
}

} // namespace

std::vector<Command> safetyCommands()
{
    return {{"check",
             "STUDY",
             Tr::tr("Verify the file's integrity and the study's own rules."),
             "pilot.secondturn",
             {},
             runCheck},
            {"backup",
             "STUDY",
             Tr::tr("Write a complete copy of the study, even while it is open."),
             "pilot.secondturn -o pilot-monday.secondturn",
             {{{"o", "output"}, Tr::tr("The file to write. It must not exist."), "FILE"}},
             runBackup},
            {"rescue",
             "STUDY",
             Tr::tr("Save every label that can still be read from a damaged study."),
             "pilot.secondturn -o rescued.secondturn",
             {{{"o", "output"}, Tr::tr("The file to write. It must not exist."), "FILE"}},
             runRescue}};
}

} // namespace secondturn
