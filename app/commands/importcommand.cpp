#include "app/commands/command.h"
#include "models/common/containers.h"
#include "storage/import/importsummary.h"

namespace secondturn {

namespace {

ImportOptions readImportOptions(const Invocation& invocation)
{
    ImportOptions options{.format = invocation.value("format"),
                          .skipBad = invocation.isSet("skip-bad"),
                          .mapping = invocation.isSet("mapping") ? loadMapping(invocation.value("mapping"))
                                                                 : Mapping(),
                          .dataset = invocation.value("dataset").trimmed(),
                          .labelsBy = invocation.term("labels-by", AnnotatorKind::Person),
                          .container = {invocation.value("encoding"), invocation.value("sheet")},
                          .annotator = invocation.value("annotator").trimmed()};
    if (invocation.isSet("update") && invocation.isSet("add"))
        throw UsageError(Tr::tr("Give --update or --add, not both."));
    if (invocation.isSet("keep-labels") && !invocation.isSet("update"))
        throw UsageError(Tr::tr("--keep-labels goes with --update."));
    options.onRewording = invocation.isSet("update") ? OnRewording::Update
                          : invocation.isSet("add")  ? OnRewording::Add
                                                     : OnRewording::Stop;
    options.keepsLabels = invocation.isSet("keep-labels");
    options.labelsAs = invocation.term("labels-as", options.labelsAs);
    for (const Doubt doubt : allOf<Doubt>()) {
        if (invocation.isSet(idOf(doubt)))
            options.settled[doubt] = invocation.value(idOf(doubt)).trimmed();
    }
    if (invocation.isSet("winner-codes"))
        options.winnerCodes =
            blamingUsage([&] { return parseWinnerCodes(invocation.values("winner-codes").join(',')); });
    // Containers are told from the content, so naming one asks for nothing more.
    if (QStringList{"csv", "tsv", "json", "jsonl", "xlsx", "parquet"}.contains(options.format))
        options.format.clear();
    else if (invocation.isSet("format") && !formatIds().contains(options.format))
        throw UsageError(
            Tr::tr("--%1 takes one of %2, not “%3”.").arg("format", formatIds().join(", "), options.format));
    for (const QString& text : invocation.values("map"))
        options.mapping.bindings.push_back(blamingUsage([&] { return parseBinding(text); }));
    const Format* named = findBy(knownFormats(), &Format::id, options.format);
    if (!options.mapping.bindings.empty() && !options.format.isEmpty() && options.format != tableFormatId &&
        !(named && named->takesMapping))
        throw UsageError(Tr::tr("A mapping reads the file as a table, so it can't go with --format %1.")
                             .arg(options.format));
    return options;
}

void runImport(const Invocation& invocation)
{
    const QStringList arguments = invocation.arguments();
    const ImportOptions options = readImportOptions(invocation);
    const JobControl control = invocation.console.progress(Tr::tr("Importing"));
    try {
        const ImportReport report = invocation.isSet("dry-run")
                                        ? tryImport(arguments.front(), arguments.mid(1), options, control)
                                        : importFiles(arguments.front(), arguments.mid(1), options, control);
        invocation.answer(summaryJson(report), describe(report));
        if (!options.skipBad && !report.skipped.empty())
            throw ReportedFailure(Tr::tr("The import would stop at the first of these records."));
    } catch (const BadRecordError& error) {
        throw Error(
            messageOf(error) + '\n' +
            (error.isReworded()
                 ? Tr::tr(
                       "Nothing was imported. With --update, add --keep-labels if the meaning is the same. To list every difference, add --dry-run.")
                 : Tr::tr(
                       "Nothing was imported. To import the good records and list the others, add --skip-bad.")));
    }
}

} // namespace

Command importCommand()
{
    return {
        "import",
        "STUDY FILE...",
        Tr::tr("Add queries, candidates and labels, making the study if need be."),
        "pilot.secondturn runs.xlsx --map query=Request --map candidate=Ours",
        {{"format",
          Tr::tr("One of %1. By default it is detected from the content.").arg(formatIds().join(", ")), "F"},
         {"map",
          Tr::tr("Take a field from a column; the others are guessed. The fields: %1.")
              .arg(idsOf<Target>().join(", ")),
          "FIELD=COLUMN"},
         {"mapping", Tr::tr("A mapping saved from the import dialog, or a preset of your own."), "FILE"},
         {"winner-codes",
          Tr::tr(
              "What the codes in a winner column mean, as in 0=first,1=second. A code can also mean tie, both-bad or blank."),
          "CODES"},
         {"dataset", Tr::tr("Keep these queries apart from others that have the same ids."), "NAME"},
         {"annotator", Tr::tr("The annotator's name for labels that don't name one."), "NAME"},
         {"labels-by",
          Tr::tr("Who made the labels, if the file doesn't say: person (the default), model or simulated."),
          "KIND"},
         {"labels-as",
          Tr::tr("With first, the file's rankings become first impressions. By default they are final."),
          "STEP"},
         {"left", labelOf(Doubt::LeftField) + '.', "FIELD"},
         {"best-bucket", labelOf(Doubt::BestBucket) + '.', "NAME"},
         {"responses",
          Tr::tr("With submitted, responses in an Argilla file that have no status count as submitted."),
          "STATUS"},
         {"encoding",
          Tr::tr(
              "The file's encoding, such as windows-1250 or Shift_JIS. By default it is detected from the content."),
          "NAME"},
         {"sheet", Tr::tr("The sheet of a workbook."), "NAME"},
         {"dry-run", Tr::tr("Say what would be added, corrected and refused, and change nothing.")},
         {"update",
          Tr::tr(
              "Correct the study's texts where the file words them differently. Labels on the old text are set aside.")},
         {"keep-labels", Tr::tr("With --update: the meaning is the same, so those labels still count.")},
         {"add", Tr::tr("Add texts that differ from the study's as further intents and candidates.")},
         {"skip-bad", Tr::tr("Import the good records and list the bad ones.")}},
        runImport};
}

} // namespace secondturn
