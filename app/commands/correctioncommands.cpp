#include "app/commands/command.h"
#include "app/commands/scopeoptions.h"
#include "models/common/language.h"
#include "storage/history/erase.h"
#include "storage/history/historystore.h"
#include "storage/history/rename.h"
#include "storage/history/undo.h"
#include "storage/history/withdrawal.h"
#include "storage/json/json.h"
#include "storage/search/studyindex.h"

#include <nlohmann/json.hpp>

namespace secondturn {

// The commands that take something back, or out.

namespace {

Json entryJson(const HistoryEntry& entry)
{
    const ChangeCounts& added = entry.added;
    return {{"number", entry.number},
            {"kind", toJson(idOf(entry.kind))},
            {"time", toJson(toText(entry.time))},
            {"name", toJson(entry.sources.join(", "))},
            {"files", toJson(entry.kind == ChangeKind::Import ? entry.sources : QStringList())},
            {"added",
             {{"queries", added.queries},
              {"intents", added.intents},
              {"candidates", added.candidates},
              {"follow_ups", added.followUps},
              {"judgments", added.judgments}}},
            {"corrected", added.corrections},
            {"undone", entry.isUndone}};
}

/** Returns the one that is set. */
QString oneOf(const Invocation& invocation, const QString& first, const QString& second)
{
    if (invocation.isSet(first) == invocation.isSet(second))
        throw UsageError(Tr::tr("Give either --%1 or --%2.").arg(first, second));
    QString chosen = invocation.isSet(first) ? first : second;
    if (invocation.values(chosen).size() > 1)
        throw UsageError(Tr::tr("Give --%1 only once.").arg(chosen));
    return chosen;
}

void runImports(const Invocation& invocation)
{
    Json list = Json::array();
    QStringList lines;
    const std::shared_ptr<Study> study = invocation.study(Study::Access::Read);
    for (const HistoryEntry& entry : readHistory(*study)) {
        list.push_back(entryJson(entry));
        const QString line = Tr::tr("%1. %2, %3 %4: %5")
                                 .arg(QString::number(entry.number), shownTime(entry.time),
                                      labelOf(entry.kind), entry.sources.join(", "), describe(entry.added));
        lines << (entry.isUndone ? Tr::tr("%1 (undone)").arg(line) : line);
    }
    const Withdrawn withdrawn = readWithdrawn(*study);
    QStringList ids;
    QStringList systems;
    std::ranges::transform(withdrawn.queries, std::back_inserter(ids), &WithdrawnQuery::id);
    for (const auto& [system, candidates] : withdrawn.candidatesBySystem)
        systems << system;
    if (!ids.isEmpty() || !systems.isEmpty())
        lines << Tr::tr("Withdrawn: %1")
                     .arg((QStringList{Tr::tr("%Ln query(s)", nullptr, static_cast<int>(ids.size()))} +
                           systems)
                              .join(", "));
    invocation.answerWith(
        {{"imports", list}, {"withdrawn", {{"queries", toJson(ids)}, {"systems", toJson(systems)}}}},
        lines.isEmpty() ? QStringList{Tr::tr("Nothing has been imported yet.")} : lines);
}

void runUndo(const Invocation& invocation)
{
    const std::optional<qint64> number =
        invocation.isSet("import") ? std::optional<qint64>(invocation.integer("import", 1, 1)) : std::nullopt;
    try {
        const UndoReport report =
            undoChange(*invocation.study(Study::Access::Write), number, invocation.isSet("force"),
                       invocation.console.progress(Tr::tr("Working")));
        invocation.answerWith(
            {{"undone", entryJson(report.entry)},
             {"set_aside",
              {{"judgments", report.setAside.judgments}, {"first_looks", report.setAside.firstLooks}}}},
            {report.text()});
    } catch (const UndoNeedsForce& error) {
        throw Error(messageOf(error) + '\n' +
                    Tr::tr("Nothing was changed. To undo it all the same, add --force."));
    }
}

void runWithdraw(const Invocation& invocation)
{
    const bool isSystem = oneOf(invocation, "filter", "system") == "system";
    const bool withdraws = !invocation.isSet("restore");
    const Filter filter = readFilter(invocation);
    if (withdraws && !isSystem && filter.clauses().empty())
        throw UsageError(
            Tr::tr("An empty filter would withdraw every query. Say which queries to withdraw."));
    const std::shared_ptr<Study> study = invocation.study(Study::Access::Write);
    const JobControl control = invocation.console.progress(Tr::tr("Working"));
    const int count =
        static_cast<int>(isSystem ? setSystemWithdrawn(*study, invocation.value("system"), withdraws, control)
                                  : setQueriesWithdrawn(*study, filter, withdraws, control));
    const QString what =
        isSystem ? Tr::tr("%Ln candidate(s)", nullptr, count) : Tr::tr("%Ln query(s)", nullptr, count);
    invocation.answerWith(
        {{"withdrawn", withdraws}, {"queries", isSystem ? 0 : count}, {"candidates", isSystem ? count : 0}},
        {(withdraws ? Tr::tr("Withdrew %1. No label is deleted, and --restore takes this back.")
                    : Tr::tr("Restored %1."))
             .arg(what)});
}

void runRename(const Invocation& invocation)
{
    const QString option = oneOf(invocation, "system", "annotator");
    const QString pair = invocation.value(option);
    // A name may hold the sign itself, as in "base t=0.7". With as many on each side, the middle one parts
    // them.
    const QStringList pieces = pair.split('=');
    const QString from = pieces.first(pieces.size() / 2).join('=').trimmed();
    const QString to = pieces.sliced(pieces.size() / 2).join('=').trimmed();
    if (from.isEmpty() || to.isEmpty())
        throw UsageError(Tr::tr("--%1 takes OLD=NEW, not “%2”.").arg(option, pair));
    const std::shared_ptr<Study> study = invocation.study(Study::Access::Write);
    const RenameReport report =
        option == "system" ? renameSystem(*study, from, to, invocation.console.progress(Tr::tr("Working")))
                           : renameAnnotator(*study, from, to, OnTakenName::Join);
    tryCatchingUp(*study, {});
    invocation.answerWith({{"from", toJson(report.from)},
                           {"to", toJson(report.to)},
                           {"joined", report.joined},
                           {"labelled_twice", report.labelledTwice}},
                          {report.text()});
}

void runErase(const Invocation& invocation)
{
    const bool isAnnotator = oneOf(invocation, "annotator", "withdrawn") == "annotator";
    const QString output = invocation.required("output");
    const std::shared_ptr<Study> study = invocation.study(Study::Access::Read);
    const JobControl control = invocation.console.progress(Tr::tr("Writing"));
    const EraseReport report = isAnnotator
                                   ? eraseAnnotator(*study, invocation.value("annotator"), output, control)
                                   : eraseWithdrawn(*study, output, control);
    invocation.answerWith({{"file", toJson(output)},
                           {"erased",
                            {{"queries", report.queries},
                             {"candidates", report.candidates},
                             {"judgments", report.judgments},
                             {"first_looks", report.firstLooks}}},
                           {"kept_texts", report.keptTexts}},
                          report.describe(output));
}

} // namespace

std::vector<Command> correctionCommands()
{
    return {
        {"imports",
         "STUDY",
         Tr::tr("List the imports, edits and model jobs, which can be undone."),
         "pilot.secondturn",
         {},
         runImports},
        {"undo",
         "STUDY",
         Tr::tr("Take back the latest import, edit or model job."),
         "pilot.secondturn --import 2",
         {{"import", Tr::tr("Take back an earlier one instead, by its number in “secondturn imports”."), "N"},
          {"force",
           Tr::tr(
               "Go ahead even if its data has since been labelled or added to. Those labels are set aside.")}},
         runUndo},
        {"withdraw",
         "STUDY",
         Tr::tr("Take queries or a system out of the study, and keep their labels."),
         "pilot.secondturn --filter dataset:trial",
         {{"filter", Tr::tr("The queries that match."), "EXPR"},
          {"system", Tr::tr("All candidates of this system."), "NAME"},
          {"restore", Tr::tr("Restore them instead of withdrawing them.")}},
         runWithdraw},
        {"rename",
         "STUDY",
         Tr::tr("Rename a system or an annotator, or join two."),
         "pilot.secondturn --system run-7=tuned",
         {{"system", Tr::tr("If the new name is that of another system, the two are joined."), "OLD=NEW"},
          {"annotator", Tr::tr("If the new name is that of another annotator, the two are joined."),
           "OLD=NEW"}},
         runRename},
        {"erase",
         "STUDY",
         Tr::tr("Write a copy without a trace of an annotator, or of what is withdrawn."),
         "pilot.secondturn --annotator ben -o clean.secondturn",
         {{"annotator", Tr::tr("Erase this annotator's name, labels, drafts and assignments."), "NAME"},
          {"withdrawn", Tr::tr("Erase everything that is withdrawn or undone, with its labels.")},
          {{"o", "output"}, Tr::tr("The file to write. It must not exist."), "FILE"}},
         runErase}};
}

} // namespace secondturn
