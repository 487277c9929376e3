#pragma once

#include "storage/import/containers/workbook.h"
#include <optional>

namespace secondturn {

/** A rectangle of cells that show one value. Rows count from 1, and columns from 0. */
struct MergedRange {
    qint64 firstRow = 0;
    qint64 lastRow = 0;
    size_t firstColumn = 0;
    size_t lastColumn = 0;
};

/** One <c> element of a sheet. */
struct StoredCell {
    /** Reads the element at which `part` stands. */
    explicit StoredCell(WorkbookPart& part);

    /** Programs that can't calculate leave a formula's value empty, or write 0. */
    bool wasNeverCalculated(const Workbook& book) const;

    QString reference;
    QString type;
    size_t style = 0;
    QString value;
    std::optional<QString> formula;
};

/** What must be known of a whole sheet before its rows are read: the list of merged cells comes after them.
 */
struct SheetSurvey {
    SheetSurvey() = default;
    SheetSurvey(const Workbook& book, const Workbook::Sheet& sheet);

    std::vector<MergedRange> merged; // the topmost last
    QStringList neverCalculated;     // the first few
};

/** "C7" is column 2. */
std::optional<size_t> columnOf(const QString& reference);

} // namespace secondturn
