#include "app/commands/command.h"
#include "storage/import/importsummary.h"
#include "storage/study/demostudy.h"

namespace secondturn {

namespace {

void runDemo(const Invocation& invocation)
{
    const QString path = invocation.arguments().front();
    const ImportReport report{.added = writeDemoStudy(path), .changedStudy = true};
    invocation.answer(
        summaryJson(report),
        describe(report)
            << Tr::tr("The text is model-written and the labels are simulated. Open it with: secondturn %1")
                   .arg(path));
}

} // namespace

Command demoCommand()
{
    return {"demo", "STUDY", Tr::tr("Write the demo study."), "demo.secondturn", {}, runDemo};
}

} // namespace secondturn
