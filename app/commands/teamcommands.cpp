// The commands that share a study out, and gather the work in again.

#include "app/commands/command.h"
#include "app/commands/scopeoptions.h"
#include "models/team/teamtables.h"
#include "storage/tables/annotatorstore.h"
#include "storage/team/assign.h"
#include "storage/team/links.h"
#include "storage/team/merge.h"
#include "storage/team/teamjson.h"

#include <nlohmann/json.hpp>

namespace secondturn {

namespace {

QStringList linesOf(const TextTable& table)
{
    return inColumns(QList<QStringList>{table.header} + table.rows);
}

std::shared_ptr<Study> studyToChange(const Invocation& invocation, bool isDry = false)
{
    return invocation.study(isDry ? Study::Access::Read : Study::Access::Write);
}

QStringList dryRunNote(bool isDry)
{
    return isDry ? QStringList{Tr::tr("This was a dry run. Nothing was changed.")} : QStringList();
}

void runAssign(const Invocation& invocation)
{
    const bool isDry = invocation.isSet("dry-run");
    const std::shared_ptr<Study> study = studyToChange(invocation, isDry);
    AssignmentRequest request = readLastAssignment(*study);
    if (invocation.isSet("annotators") || request.team.isEmpty()) {
        invocation.required("annotators");
        request.team = invocation.list("annotators");
    }
    request.overlap = invocation.integer("overlap", 1, request.overlap);
    request.share = invocation.number("share", 0, 1, invocation.isSet("overlap") ? 1 : request.share);
    if (invocation.isSet("intents"))
        request.intents = invocation.value("intents") == "all"
                              ? maxIntentsPerQuery
                              : std::min(invocation.integer("intents", 1, 1), maxIntentsPerQuery);
    blamingUsage([&] { return Assigner({}, request); });

    const JobControl control = invocation.console.progress(Tr::tr("Assigning"));
    const AssignmentSummary summary =
        isDry ? previewAssignment(*study, request, control) : assignTasks(*study, request, control);
    invocation.answer(summaryJson(summary), (linesOf(workloadTable(summary)) << workloadHeadline(summary)) +
                                                summary.remarks() + dryRunNote(isDry));
}

void runPack(const Invocation& invocation)
{
    const QString annotator = invocation.required("annotator").trimmed();
    const QString output = invocation.required("output");
    const PackSummary summary = writePack(*studyToChange(invocation), annotator, output,
                                          invocation.console.progress(Tr::tr("Packing")));
    invocation.answer(summaryJson(summary), QStringList{summary.text()} + summary.remarks());
}

void runHandIn(const Invocation& invocation)
{
    const QString output = invocation.required("output");
    const HandInSummary summary = handIn(*invocation.study(Study::Access::Read), output,
                                         invocation.console.progress(Tr::tr("Writing")));
    invocation.answer(summaryJson(summary), {summary.text()});
}

void runMerge(const Invocation& invocation)
{
    const bool isDry = invocation.isSet("dry-run");
    const std::shared_ptr<Study> study = studyToChange(invocation, isDry);
    const QStringList packs = invocation.arguments().mid(1);
    const JobControl control = invocation.console.progress(Tr::tr("Merging"));
    const MergeSummary summary =
        isDry ? previewMerge(*study, packs, control) : mergePacks(*study, packs, control);
    QStringList lines = linesOf(arrivalsTable(summary)) + summary.remarks() + dryRunNote(isDry);
    if (summary.labels() == 0)
        lines << Tr::tr("The study has all of these labels already.");
    invocation.answer(summaryJson(summary), lines);
}

void runProgress(const Invocation& invocation)
{
    const std::shared_ptr<Study> study = invocation.study(Study::Access::Read);
    const TeamReport report = readTeamReport(*study, invocation.console.progress(Tr::tr("Computing")));
    const std::vector<Payment> payments = paymentsOf(readParticipants(*study), report);
    if (invocation.isSet("payments")) {
        study->refuseAsOutput(invocation.value("payments"));
        writePayments(payments, invocation.value("payments"));
    }
    QStringList lines = QStringList{report.headline(), QString()} + linesOf(progressTable(report)) +
                            QStringList{QString()} + linesOf(qualityTable(report))
                        << QString();
    for (const auto& [name, member] : report.members) {
        for (const auto& [flag, evidence] : member.quality.flags())
            lines << Tr::tr("%1: %2").arg(name, evidence);
    }
    lines << Tr::tr("Disputes to decide: %L1. Conflicts to settle: %L2.")
                 .arg(std::ranges::count(report.disputes, false, &Dispute::isDecided))
                 .arg(report.conflicts.size());
    if (!payments.empty())
        lines << QString() << linesOf(paymentTable(payments));
    invocation.answer(summaryJson(report, payments), lines);
}

void runExclude(const Invocation& invocation)
{
    const QString name = invocation.required("annotator").trimmed();
    const bool excluded = !invocation.isSet("undo");
    setExcluded(*studyToChange(invocation), name, excluded);
    invocation.answerWith(
        {{"annotator", toJson(name)}, {"excluded", excluded}},
        {(excluded ? Tr::tr("Analyses and training sets now leave out the labels of %1. Nothing was deleted.")
                   : Tr::tr("The labels of %1 count again."))
             .arg(name)});
}

void runAccept(const Invocation& invocation)
{
    const QString name = invocation.required("annotator").trimmed();
    const bool accepted = !invocation.isSet("undo");
    QStringList flags;
    for (const QualityFlag flag : setFlagsAccepted(*studyToChange(invocation), name, accepted,
                                                   invocation.console.progress(Tr::tr("Computing"))))
        flags << idOf(flag);
    invocation.answerWith(
        {{"annotator", toJson(name)}, {"accepted", !flags.isEmpty()}, {"flags", toJson(flags)}},
        {(!accepted         ? Tr::tr("The flags of %1 are to be reviewed again.")
          : flags.isEmpty() ? Tr::tr("The work of %1 raises no flag, so there is nothing to accept.")
                            : Tr::tr("Training sets now take the labels of %1, in spite of the flags."))
             .arg(name)});
}

void runKnown(const Invocation& invocation)
{
    const Filter filter = readFilter(invocation);
    if (invocation.isSet("remove")) {
        const KnownAnswerCounts counts{.queries = removeKnownAnswers(*studyToChange(invocation), filter)};
        return invocation.answer(summaryJson(counts), {Tr::tr("Removed the known answers of %Ln query(s).",
                                                              nullptr, static_cast<int>(counts.queries))});
    }
    const auto purpose = Invocation::termFrom<Purpose>("as", invocation.required("as"));
    const QString author = invocation.required("from").trimmed();
    const KnownAnswerCounts counts = setKnownAnswers(*studyToChange(invocation), filter, author, purpose,
                                                     invocation.console.progress(Tr::tr("Searching")));
    invocation.answer(summaryJson(counts), counts.describe(purpose));
}

} // namespace

std::vector<Command> teamCommands()
{
    const QCommandLineOption output({"o", "output"}, Tr::tr("The file to write. It must not exist."), "FILE");
    return {
        {"known",
         "STUDY",
         Tr::tr("Make someone's labels the answers of practice tasks or hidden checks."),
         "pilot.secondturn --as check --from lead --filter is:starred",
         {{"as", Tr::tr("practice or check."), "PURPOSE"},
          {"from",
           Tr::tr("The annotator whose judgments become the answers. Their notes become the explanations."),
           "NAME"},
          filterOption(),
          {"remove", Tr::tr("Make the queries ordinary again.")}},
         runKnown},
        {"assign",
         "STUDY",
         Tr::tr("Share the tasks out among a team, adding only what is missing."),
         "pilot.secondturn --annotators ana,ben,chen --overlap 2",
         {{"annotators",
           Tr::tr(
               "The whole team, separated by commas. Anyone else gives up their unfinished tasks. By default, the last team."),
           "LIST"},
          {"overlap", Tr::tr("How many labels each task gets. By default the same as last time, or 1."), "K"},
          {"share",
           Tr::tr(
               "The share of the tasks that get the overlap, from 0 to 1 (1 by default). The others get one label."),
           "SHARE"},
          {"intents",
           Tr::tr(
               "How many intents of each query to assign, highest weight first, or all. This changes the study's setting."),
           "N"},
          {"dry-run", Tr::tr("Only show the workload.")}},
         runAssign},
        {"pack",
         "STUDY",
         Tr::tr("Write one annotator's tasks as a blinded study of their own."),
         "pilot.secondturn --annotator ana -o ana.secondturn",
         {{"annotator", Tr::tr("The annotator whose tasks go into the pack."), "NAME"}, output},
         runPack},
        {"hand-in",
         "PACK",
         Tr::tr("Write a pack's work as one sealed file to send back."),
         "ana.secondturn -o ana-done.secondturn",
         {output},
         runHandIn},
        {"merge",
         "STUDY PACK...",
         Tr::tr("Add the labels of packs that have come back."),
         "pilot.secondturn ana-done.secondturn ben-done.secondturn",
         {{"dry-run", Tr::tr("Only show what would arrive.")}},
         runMerge},
        {"progress",
         "STUDY",
         Tr::tr("Print who has done what and how well, and what is left."),
         "pilot.secondturn",
         {{"payments", Tr::tr("Write the details needed to pay a crowd to this CSV file."), "FILE"}},
         runProgress},
        {"exclude",
         "STUDY",
         Tr::tr("Leave an annotator out of analyses and training sets, deleting nothing."),
         "pilot.secondturn --annotator ben",
         {{"annotator", Tr::tr("The annotator to exclude."), "NAME"},
          {"undo", Tr::tr("Count their labels again.")}},
         runExclude},
        {"accept",
         "STUDY",
         Tr::tr("Keep a flagged annotator's labels in training sets, after looking at their work."),
         "pilot.secondturn --annotator ben",
         {{"annotator", Tr::tr("The annotator to accept."), "NAME"},
          {"undo", Tr::tr("Take the acceptance back.")}},
         runAccept},
    };
}

} // namespace secondturn
