#include "app/command.h"
#include "storage/formats/format.h"
#include "storage/import/importsummary.h"

namespace secondturn {

namespace {

void runImport(const Invocation& invocation)
{
    const QStringList arguments = invocation.arguments();
    const ImportOptions options{.format = invocation.value("format"),
                                .skipBad = invocation.isSet("skip-bad")};
    if (invocation.isSet("format") && !formatIds().contains(options.format))
        throw UsageError(
            Tr::tr("--%1 takes one of %2, not “%3”.").arg("format", formatIds().join(", "), options.format));
    try {
        const ImportReport report = importFiles(arguments.front(), arguments.mid(1), options,
                                                invocation.console.progress(Tr::tr("Importing")));
        invocation.answer(summaryJson(report), describe(report));
    } catch (const BadRecordError& error) {
        throw Error(
            messageOf(error) + '\n' +
            Tr::tr("Nothing was imported. To import the good records and list the others, add --skip-bad."));
    }
}

} // namespace

Command importCommand()
{
    return {"import",
            "STUDY FILE...",
            Tr::tr("Add queries, candidates and labels, making the study if need be."),
            "pilot.secondturn clarifyingqa.csv",
            {{"format",
              Tr::tr("One of %1. By default it is told from the content.").arg(formatIds().join(", ")), "F"},
             {"skip-bad", Tr::tr("Import the good records and list the bad ones.")}},
            runImport};
}

} // namespace secondturn
