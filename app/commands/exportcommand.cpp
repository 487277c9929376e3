#include "app/commands/scopeoptions.h"
#include "storage/export/exportsummary.h"
#include <nlohmann/json.hpp>

namespace secondturn {

namespace {

Selection readSelection(const Invocation& invocation)
{
    Selection selection;
    if (const QString rule = invocation.value("rule"); rule.startsWith("score:"))
        std::tie(selection.rule, selection.score) = std::pair(PairRule::Score, rule.section(':', 1));
    else if (rule.startsWith("contrast:"))
        std::tie(selection.rule, selection.attribute) = std::pair(
            PairRule::Contrast, Invocation::termFrom<Attribute>("rule contrast:", rule.section(':', 1)));
    else
        selection.rule = invocation.term("rule", selection.rule);
    if (selection.rule == PairRule::Score && selection.score.isEmpty())
        throw UsageError(Tr::tr("Name the score, as in --rule score:NAME."));
    selection.perJudgment = invocation.isSet("per-judgment");
    selection.sameOutcomeWeight = invocation.number("same-outcome-weight", 0, 1, selection.sameOutcomeWeight);
    selection.minCoverage = invocation.number("min-coverage", 0, 1, selection.minCoverage);
    selection.minMargin =
        invocation.number("min-margin", 0, selection.rule == PairRule::Score ? 1e9 : 1, selection.minMargin);
    selection.minAnnotators = invocation.integer("min-annotators", 1, selection.minAnnotators);
    selection.includeAllBad = invocation.isSet("include-all-bad");
    selection.includeDerived = invocation.isSet("include-derived");
    for (const QString& id : invocation.list("sources"))
        selection.sources.insert(Invocation::termFrom<AnswerSource>("sources", id));
    return selection;
}

QStringList linesOfExport(const ExportSummary& summary)
{
    return QStringList{summary.rows() == 0
                           ? Tr::tr("There is nothing to write, so no file was made or changed.")
                           : Tr::tr("Wrote %1").arg(pathsWritten(summary).join(", "))} +
           describe(summary) + warningsOf(summary);
}

void answerWithEachAttribute(const Invocation& invocation, const std::vector<ExportSummary>& summaries)
{
    Json sets = Json::object();
    QStringList lines;
    for (const ExportSummary& summary : summaries) {
        const QString attribute = idOf(summary.options.selection.attribute);
        sets[attribute.toStdString()] = Json::parse(summaryJson(summary));
        lines << QString() << attribute << linesOfExport(summary);
    }
    invocation.answerWith({{"sets", sets}}, lines.mid(1));
    if (std::ranges::all_of(summaries, [](const ExportSummary& summary) { return summary.rows() == 0; }))
        throw ReportedFailure(Tr::tr("No attribute has a pair to write."));
}

void runExport(const Invocation& invocation)
{
    ExportOptions options{.format =
                              Invocation::termFrom<ExportFormat>("format", invocation.required("format")),
                          .selection = readSelection(invocation),
                          .branches = invocation.isSet("branches"),
                          .filter = readFilter(invocation),
                          .pseudonyms = invocation.isSet("pseudonyms"),
                          .card = !invocation.isSet("no-card"),
                          .accepted = invocation.list("accept")};
    blamingUsage([&] {
        if (invocation.isSet("split"))
            options.split = Split::parse(invocation.value("split"), invocation.integer("seed", 0, 1));
        options.validate();
    });
    const QString output = invocation.required("output");
    const std::shared_ptr<Study> study = invocation.study(Study::Access::Read);
    options.counted = readCounted(invocation, *study);
    const JobControl control = invocation.console.progress(Tr::tr("Exporting"));
    if (invocation.value("rule") == idOf(PairRule::Contrast))
        return answerWithEachAttribute(invocation, exportEachAttribute(*study, output, options, control));
    const ExportSummary summary = exportStudy(*study, output, options, control);
    invocation.answer(summaryJson(summary), linesOfExport(summary));
}

} // namespace

Command exportCommand()
{
    return {
        "export",
        "STUDY",
        Tr::tr("Write a training set, a spreadsheet, or everything in the native format."),
        "pilot.secondturn --format reward -o pairs.jsonl --split 80/10/10",
        {{"format", Tr::tr("One of %1.").arg(idsOf<ExportFormat>().join(", ")), "F"},
         {{"o", "output"},
          Tr::tr("The file to write, which is Parquet if its name ends in .parquet. For hub, a folder."),
          "FILE"},
         filterOption(),
         countedOption(),
         {"rule",
          Tr::tr(
              "double: rankings after the role-play (the default); first: first impressions; score:NAME: that score; contrast: rewrites, in a file for each attribute; contrast:ATTRIBUTE: one of those."),
          "RULE"},
         {"per-judgment", Tr::tr("Write one pair for each judgment, instead of averaging the judgments.")},
         {"branches", Tr::tr("With --format reward: whole conversations, paired within one judgment.")},
         {"min-annotators", Tr::tr("Leave out anything judged by fewer annotators than this (1 by default)."),
          "N"},
         {"min-margin", Tr::tr("Leave out pairs with a smaller margin than this (0 by default)."), "M"},
         {"min-coverage",
          Tr::tr(
              "Write a pair only if the played intents make up more than this share of the planned intents' weight (0.5 by default)."),
          "SHARE"},
         {"same-outcome-weight",
          Tr::tr("The weight of a vote between two candidates with the same outcome (0.25 by default)."),
          "W"},
         {"sources",
          Tr::tr("Use only votes whose final answers came from these: %1.")
              .arg(idsOf<AnswerSource>().join(", ")),
          "LIST"},
         {"include-all-bad", Tr::tr("Also count rankings marked “all are bad”.")},
         {"include-derived",
          Tr::tr("Also take text that no model gave as a response, such as a dataset's own questions.")},
         {"accept", Tr::tr("Take the labels of these flagged annotators in this export."), "LIST"},
         {"split", Tr::tr("Divide the queries into train, validation and test files, as in 80/10/10."),
          "SHARES"},
         {"seed", Tr::tr("The random seed for the split (1 by default)."), "N"},
         pseudonymsOption(),
         {"no-card", Tr::tr("Write no dataset card.")}},
        runExport};
}

} // namespace secondturn
