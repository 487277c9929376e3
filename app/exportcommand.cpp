#include "app/countedoption.h"
#include "storage/export/exportsummary.h"

namespace secondturn {

namespace {

PairOptions readPairOptions(const Invocation& invocation)
{
    PairOptions options;
    options.rule = invocation.term("rule", options.rule);
    options.sameOutcomeWeight = invocation.number("same-outcome-weight", 0, 1, options.sameOutcomeWeight);
    options.minCoverage = invocation.number("min-coverage", 0, 1, options.minCoverage);
    options.includeAllBad = invocation.isSet("include-all-bad");
    for (const QString& id : invocation.list("sources"))
        options.sources.insert(Invocation::termFrom<AnswerSource>("sources", id));
    return options;
}

void runExport(const Invocation& invocation)
{
    ExportOptions options{Invocation::termFrom<ExportFormat>("format", invocation.required("format")),
                          readPairOptions(invocation)};
    const QString output = invocation.required("output");
    const std::shared_ptr<Study> study = Study::open(invocation.arguments().front(), Study::Access::Read);
    options.counted = readCounted(invocation, *study);

    const ExportSummary summary =
        exportStudy(*study, output, options, invocation.console.progress(Tr::tr("Exporting")));
    invocation.answer(summaryJson(summary),
                      QStringList{Tr::tr("Wrote %1").arg(output)} + describe(summary) + warningsOf(summary));
}

} // namespace

Command exportCommand()
{
    return {
        "export",
        "STUDY",
        Tr::tr("Write a training set, or everything in the native format."),
        "pilot.secondturn --format dpo -o pairs.jsonl",
        {{"format", Tr::tr("One of %1.").arg(idsOf<ExportFormat>().join(", ")), "F"},
         {{"o", "output"}, Tr::tr("The file to write."), "FILE"},
         {"rule", Tr::tr("double: rankings after the role-play (the default); first: first impressions."),
          "RULE"},
         {"same-outcome-weight",
          Tr::tr("The weight of a vote between two candidates that ended alike (0.25)."), "W"},
         {"min-coverage",
          Tr::tr("The played intents must hold more than this share of the planned weight (0.5)."), "SHARE"},
         {"sources",
          Tr::tr("Use only votes whose final answers came from these: %1.")
              .arg(idsOf<AnswerSource>().join(", ")),
          "LIST"},
         {"include-all-bad", Tr::tr("Let rankings marked “all are bad” vote.")},
         countedOption()},
        runExport};
}

} // namespace secondturn
