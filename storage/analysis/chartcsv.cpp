#include "storage/analysis/chartcsv.h"

#include "storage/files/csvcells.h"

namespace secondturn {

std::string chartCsv(const Chart& chart)
{
    QString csv = "row,column,value,low,high,n,why\r\n";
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
               "\r\n";
    }
    return byteOrderMark + csv.toStdString();
}

} // namespace secondturn
