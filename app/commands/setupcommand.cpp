#include "app/commands/command.h"
#include "storage/search/studyindex.h"
#include "storage/study/setupfile.h"

#include <QFileInfo>

namespace secondturn {

namespace {

void runSetup(const Invocation& invocation)
{
    if (!invocation.isSet("from"))
        return invocation.console.printJson(setupDocument(*invocation.study(Study::Access::Read)));
    const QString file = invocation.required("from");
    const QString path = invocation.arguments().front();
    std::string document;
    const auto apply = [&](Study& study) {
        if (const QString retired = applySetupFile(study, file); !retired.isEmpty())
            invocation.console.warn({retired});
        tryCatchingUp(study, invocation.console.progress(Tr::tr("Working")));
        document = setupDocument(study);
    };
    if (QFileInfo::exists(path))
        apply(*invocation.study(Study::Access::Write));
    else
        Study::createFilled(path, apply);
    invocation.answer(document, {Tr::tr("Applied %1 to %2.").arg(file, path)});
}

} // namespace

Command setupCommand()
{
    return {
        "setup",
        "STUDY",
        Tr::tr(
            "Print the study's protocol, guidelines, taxonomy and questions as JSON, or set them from a file."),
        "pilot.secondturn --from design.json",
        {{"from", Tr::tr("Apply the settings in this file, making the study if need be."), "FILE"}},
        runSetup};
}

} // namespace secondturn
