#include "storage/analysis/tablefiles.h"

#include "models/common/error.h"
#include "models/common/tr.h"
#include "models/report/charttable.h"
#include "models/study/taxonomy.h"
#include "storage/files/csvcells.h"
#include "storage/files/outputfile.h"

#include <QDir>

namespace secondturn {

namespace {

std::string chartCsv(const Chart& chart)
{
    const bool hasTests =
        std::ranges::any_of(chart.marks(), [&](Mark mark) { return chart.at(mark).p.has_value(); });
    QString csv = QString("row,column,value,low,high,n,why") + (hasTests ? ",p" : "") + "\r\n";
    for (const Mark mark : chart.marks()) {
        const Estimate& cell = chart.at(mark);
        csv += QStringList{textCell(chart.rows[mark.row].label),
                           textCell(chart.columns[static_cast<qsizetype>(mark.column)]),
                           numberCell(cell.value),
                           cell.interval ? numberCell(cell.interval->low) : QString(),
                           cell.interval ? numberCell(cell.interval->high) : QString(),
                           QString::number(cell.n()),
                           textCell(cell.why)}
                   .join(',') +
               (hasTests ? ',' + numberCell(cell.p) : QString()) + "\r\n";
    }
    return byteOrderMark + csv.toStdString();
}

} // namespace

std::span<const Term> termsOf(TableFormat)
{
    static constexpr Term terms[] = {
        {"csv", QT_TRANSLATE_NOOP("Tr", "CSV Table…")},
        {"md", QT_TRANSLATE_NOOP("Tr", "Markdown Table…")},
        {"tex", QT_TRANSLATE_NOOP("Tr", "LaTeX Table…")},
    };
    return terms;
}

void saveTable(const Chart& chart, TableFormat format, const QString& path)
{
    OutputFile file(path);
    file.write(
        format == TableFormat::Csv
            ? chartCsv(chart)
            : (format == TableFormat::Markdown ? chartMarkdown(chart) : chartLatex(chart)).toStdString());
    file.commit();
}

void saveTables(const std::vector<Chart>& charts, const QString& folder)
{
    if (!QDir().mkpath(folder))
        throw Error(Tr::tr("The folder %1 can't be made.").arg(folder));
    QStringList names;
    for (const Chart& chart : charts) {
        if (!chart.hasValues())
            continue;
        names << uniqueSlug(chart.id, names);
        for (const TableFormat format : allOf<TableFormat>())
            saveTable(chart, format, QDir(folder).filePath(names.back() + '.' + idOf(format)));
    }
}

} // namespace secondturn
