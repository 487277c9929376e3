#include "ui/browse/columnwidths.h"

#include "models/report/querysummary.h"

#include <QHeaderView>
#include <QTableView>

namespace secondturn {

void fitBrowseColumns(QTableView& table)
{
    constexpr int rowsMeasured = 30;
    constexpr int queryColumn = static_cast<int>(QueryColumn::Query);
    const QFontMetrics metrics = table.fontMetrics();
    const int line = metrics.height();
    const QAbstractItemModel& model = *table.model();
    std::map<int, std::pair<int, int>> widths; // the least and the wanted
    int least = 0;
    int wanted = 0;
    for (int column = 0; column < model.columnCount(); ++column) {
        if (column == queryColumn || table.isColumnHidden(column))
            continue;
        const int title = table.horizontalHeader()->fontMetrics().horizontalAdvance(
                              model.headerData(column, Qt::Horizontal).toString()) +
                          line;
        int content = title;
        for (int row = 0; row < std::min(rowsMeasured, model.rowCount()); ++row)
            content = std::max(content,
                               metrics.horizontalAdvance(model.index(row, column).data().toString()) + line);
        const int most = (column == static_cast<int>(QueryColumn::Id) ? 6 : 18) * line;
        widths[column] = {std::max(title, std::min(content, 5 * line)),
                          std::max(title, std::min(content, most))};
        least += widths[column].first;
        wanted += widths[column].second;
    }
    const int room = table.viewport()->width();
    const double share = wanted > least ? std::clamp((room * 0.62 - least) / (wanted - least), 0.0, 1.0) : 0;
    int used = 0;
    for (const auto& [column, range] : widths) {
        table.setColumnWidth(column, range.first + static_cast<int>(share * (range.second - range.first)));
        used += table.columnWidth(column);
    }
    table.setColumnWidth(queryColumn, std::max(14 * line, room - used));
}

} // namespace secondturn
