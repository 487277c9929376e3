#include "app/commands/charttext.h"
#include "app/commands/scopeoptions.h"
#include "app/handover.h"

namespace secondturn {

Command reportCommand()
{
    return {
        "report",
        "STUDY",
        Tr::tr("Write the charts, tables, methods and sample failures as one file."),
        "pilot.secondturn -o report.pdf",
        statisticsOptions()
            << tablesOption() << epsilonOption()
            << QCommandLineOption(
                   "compare",
                   Tr::tr(
                       "The two systems to compare, the baseline first. By default the two that were compared most often."),
                   "A,B")
            << QCommandLineOption({"o", "output"},
                                  Tr::tr("The file to write: PDF if it ends in .pdf, else HTML."), "FILE"),
        [](const Invocation&) { handOverToWindowProgram(); }};
}

} // namespace secondturn
