#include "models/common/containers.h"
#include "models/common/error.h"
#include "models/common/tr.h"
#include "storage/import/containers/sheetsurvey.h"
#include "storage/import/containers/tablerecords.h"

#include "models/common/unicode.h"
#include <QFileInfo>

namespace secondturn {

namespace {

class SheetRows : public RowSource
{
public:
    SheetRows(std::shared_ptr<const Workbook> book, const Workbook::Sheet& sheet, SheetSurvey survey = {},
              QStringList notices = {})
        : m_book(std::move(book))
        , m_part(m_book->path, sheet.part)
        , m_survey(std::move(survey))
        , m_fileSize(QFileInfo(m_book->path).size())
        , m_notices(std::move(notices))
    {
    }

    std::optional<TableRow> next() override
    {
        do {
            if (!m_part.nextElement())
                return std::nullopt;
        } while (m_part.name() != u"row");
        m_line = std::max(m_line + 1, m_part.attribute(u"r").toLongLong());
        TableRow row{.line = m_line};
        size_t bytes = 0;
        while (m_part.nextElement(u"row")) {
            if (m_part.name() != u"c")
                continue;
            const StoredCell cell(m_part);
            const size_t column = columnOf(cell.reference).value_or(row.cells.size());
            row.cells.resize(std::max(row.cells.size(), column + 1));
            row.cells[column] = textOf(cell, column, row);
            requireRecordFits(bytes += row.cells[column].size() + 1, m_line);
        }
        applyMerges(row, bytes);
        return row;
    }

    qint64 bytesRead() const override
    {
        return static_cast<qint64>(m_part.fractionRead() * static_cast<double>(m_fileSize));
    }
    QStringList notices() const override { return m_notices; }

private:
    struct OpenMerge {
        MergedRange range;
        std::string text;
        std::optional<double> number;
    };

    /** Gives the row the values that reach down into it, unless it has none of its own. */
    void applyMerges(TableRow& row, size_t bytes)
    {
        std::erase_if(m_merges, [this](const OpenMerge& open) { return open.range.lastRow < m_line; });
        for (auto& waiting = m_survey.merged; !waiting.empty() && waiting.back().firstRow <= m_line;
             waiting.pop_back()) {
            OpenMerge& open = m_merges.emplace_back(OpenMerge{waiting.back()});
            const size_t column = open.range.firstColumn;
            if (open.range.firstRow == m_line && column < row.cells.size()) {
                open.text = row.cells[column];
                open.number =
                    row.numbers.contains(column) ? std::optional(row.numbers.at(column)) : std::nullopt;
            }
        }
        if (m_merges.size() > maxColumns)
            throw Error(Tr::tr("it has more than %1 columns").arg(maxColumns));
        for (const auto& [range, text, number] : m_merges) { // LibreOffice keeps what a merge hides
            for (size_t column = range.firstColumn + (range.firstRow == m_line ? 1 : 0);
                 column <= range.lastColumn && column < row.cells.size(); ++column) {
                row.cells[column].clear();
                row.numbers.erase(column);
            }
        }
        if (std::ranges::all_of(row.cells, &std::string::empty))
            return;
        for (const auto& [range, text, number] : m_merges) {
            if (range.lastColumn < range.firstColumn || range.lastRow < m_line)
                continue;
            requireRecordFits(bytes += text.size() * (range.lastColumn - range.firstColumn + 1), m_line);
            row.cells.resize(std::max(row.cells.size(), range.firstColumn + 1));
            row.cells[range.firstColumn] = text;
            if (number)
                row.numbers[range.firstColumn] = *number;
            row.merges.push_back({range.firstColumn, range.lastColumn, range.firstRow < m_line});
        }
    }

    std::string textOf(const StoredCell& cell, size_t column, TableRow& row) const
    {
        const QString& value = cell.value;
        if (cell.wasNeverCalculated(*m_book)) {
            QStringList cells = QStringList{cell.reference} + m_survey.neverCalculated;
            cells.removeDuplicates();
            row.problem =
                Tr::tr(
                    "these cells hold formulas that were never calculated: %1. The first is “=%2”. If they are formulas, open the workbook in a spreadsheet, recalculate it and save it. If they are text that begins with “=”, save the table as CSV from the program that made it")
                    .arg(cells.join(", "), excerpt(*cell.formula, 40));
        }
        if (cell.type == "e")
            row.problem = Tr::tr("cell %1 holds the error %2").arg(cell.reference, value);
        if (value.isEmpty())
            return {};
        if (cell.type == "s" && value.toULongLong() >= m_book->strings.size())
            throw Error(Tr::tr("the workbook is damaged (%1)").arg(cell.reference));
        if (cell.type == "s")
            return m_book->strings[value.toULongLong()];
        if (cell.type == "b")
            return value == "0" ? "FALSE" : "TRUE";
        if (!cell.type.isEmpty() && cell.type != "n")
            return value.toStdString();
        if (cell.style >= m_book->formats.size() || m_book->formats[cell.style].isGeneral()) {
            const bool isPlainInteger = !value.contains('.') && !value.contains('e', Qt::CaseInsensitive);
            return (isPlainInteger ? value : generalNumber(value.toDouble())).toStdString();
        }
        const NumberFormat& format = m_book->formats[cell.style];
        if (!format.isDateOrTime())
            row.numbers[column] = value.toDouble();
        return format.shown(value.toDouble(), m_book->countsFrom1904).toStdString();
    }

    std::shared_ptr<const Workbook> m_book;
    WorkbookPart m_part;
    SheetSurvey m_survey;
    std::vector<OpenMerge> m_merges;
    qint64 m_fileSize;
    QStringList m_notices;
    qint64 m_line = 0;
};

} // namespace

std::unique_ptr<RowSource> workbookRows(const QString& path, const QString& sheet, const RecordTest& isRecord)
{
    const auto book = std::make_shared<const Workbook>(path);
    QStringList names;
    for (const Workbook::Sheet& each : book->sheets)
        names << each.name;
    if (!sheet.isEmpty()) {
        if (!names.contains(sheet))
            throw Error(Tr::tr("it has no sheet “%1”. Its sheets are: %2").arg(sheet, names.join(", ")));
        const Workbook::Sheet& named = book->sheets[names.indexOf(sheet)];
        return std::make_unique<SheetRows>(book, named, SheetSurvey(*book, named));
    }

    const auto chosen = std::ranges::find_if(book->sheets, [&](const Workbook::Sheet& each) {
        SheetRows rows(book, each);
        return findHeader(readTop(rows), isRecord).has_value();
    });
    const Workbook::Sheet& read = chosen == book->sheets.end() ? book->sheets.front() : *chosen;
    names.removeOne(read.name);
    QStringList notices;
    if (!names.isEmpty())
        notices << Tr::tr("Read the sheet “%1”, and left out: %2. To read another, name it (--sheet).")
                       .arg(read.name, names.join(", "));
    return std::make_unique<SheetRows>(book, read, SheetSurvey(*book, read), notices);
}

} // namespace secondturn
