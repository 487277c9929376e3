#include "app/window/report.h"

#include "app/commands/charttext.h"
#include "app/commands/scopeoptions.h"
#include "storage/analysis/studystatistics.h"
#include "storage/files/outputfile.h"
#include "ui/analyze/reportfile.h"
#include "ui/widgets/theme.h"

#include <nlohmann/json.hpp>

namespace secondturn {

void runReport(const Invocation& invocation)
{
    StatisticsOptions options = readStatisticsOptions(invocation);
    const QString output = invocation.required("output");
    const std::shared_ptr<Study> study = invocation.study(Study::Access::Read);
    study->refuseAsOutput(output);
    options.counted = readCounted(invocation, *study);
    const ReportData data =
        gatherReport(*study, options, invocation.console.progress(Tr::tr("Computing")),
                     readSystemPair(invocation, "compare"), invocation.number("epsilon", 0, 1, usualEpsilon));
    applyZoom(100);
    applyTheme(ThemeChoice::Light);
    writeReport(data, output);
    saveTablesIfAsked(invocation, chartsOf(data));
    if (invocation.isSet("tables")) {
        OutputFile references(invocation.value("tables") + "/references.bib");
        references.write(bibliographyOf(data.statistics, data.findings).toStdString());
        references.commit();
    }
    const Json json{{"file", toJson(output)}, {"queries", data.statistics.counts.queries}};
    invocation.answerWith(json, QStringList{Tr::tr("Wrote %1").arg(output)} + data.statistics.notes());
}

} // namespace secondturn
