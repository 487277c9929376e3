#include "app/commands/charttext.h"

#include "storage/analysis/tablefiles.h"

namespace secondturn {

namespace {

QStringList chartLines(const Chart& chart)
{
    QList<QStringList> rows;
    for (const Mark mark : chart.marks())
        rows << QStringList{chart.nameOf(mark).simplified(), describeEstimate(chart.at(mark), chart.scale)};
    QStringList lines{QString(), chart.title + ' ' + chart.subtitle()};
    for (const QString& line : inColumns(rows) + QStringList{chart.reading})
        lines << "  " + line;
    return lines;
}

} // namespace

QStringList linesOf(const std::vector<Chart>& charts)
{
    QStringList lines;
    for (const Chart& chart : charts) {
        if (chart.hasValues())
            lines << chartLines(chart);
    }
    return lines;
}

QCommandLineOption tablesOption()
{
    return {"tables", Tr::tr("Also write every table into this folder, as CSV, Markdown and LaTeX."),
            "FOLDER"};
}

void saveTablesIfAsked(const Invocation& invocation, const std::vector<Chart>& charts)
{
    if (invocation.isSet("tables"))
        saveTables(charts, invocation.required("tables"));
}

} // namespace secondturn
