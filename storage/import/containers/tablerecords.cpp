#include "storage/import/containers/tablerecords.h"

#include "models/common/containers.h"
#include "models/common/error.h"
#include "models/common/tr.h"

#include <deque>

namespace secondturn {

namespace {

qsizetype filledCells(const TableRow& row)
{
    return std::ssize(row.cells) - std::ranges::count(row.cells, std::string());
}

/** Failing a known name, the header is the first row that is more than a title. */
size_t likeliestHeader(const std::vector<TableRow>& top)
{
    const auto wide = std::ranges::find_if(top, [](const TableRow& row) { return filledCells(row) > 1; });
    return wide == top.end() ? 0 : wide - top.begin();
}

std::vector<std::string> columnNames(const std::vector<std::string>& header)
{
    std::vector<std::string> names;
    std::map<std::string, int> uses;
    for (const std::string& cell : header) {
        const std::string base = cell.empty() ? "column " + std::to_string(names.size() + 1)
                                              : QString::fromStdString(cell).simplified().toStdString();
        std::string name = base;
        for (int& number = uses[plainName(base)]; number++ > 0;) {
            name = base + ' ' + std::to_string(number);
            if (uses[plainName(name)]++ == 0)
                break;
        }
        names.push_back(name);
    }
    return names;
}

/** Gives each of a merge's columns its value. */
void spreadMerges(TableRow& row, size_t width)
{
    for (const TableRow::Merge& merge : row.merges) {
        for (size_t column = merge.first + 1;
             column <= merge.last && column < width && merge.first < row.cells.size(); ++column) {
            row.cells.resize(std::max(row.cells.size(), column + 1));
            row.cells[column] = row.cells[merge.first];
            if (row.numbers.contains(merge.first))
                row.numbers[column] = row.numbers.at(merge.first);
        }
    }
}

/** Where cells of the header reach down into the next row, the rest of that row completes the names. */
bool joinSecondHeaderRow(TableRow& header, const TableRow& below)
{
    if (std::ranges::none_of(below.merges, &TableRow::Merge::beganAbove))
        return false;
    header.cells.resize(std::max(header.cells.size(), below.cells.size()));
    for (size_t column = 0; column < below.cells.size(); ++column) {
        if (std::string& name = header.cells[column]; name != below.cells[column])
            name +=
                name.empty() || below.cells[column].empty() ? below.cells[column] : ' ' + below.cells[column];
    }
    return true;
}

class TableRecords : public RecordReader
{
public:
    TableRecords(std::unique_ptr<RowSource> rows, const RecordTest& isRecord)
        : m_rows(std::move(rows))
    {
        std::vector<TableRow> top = readTop(*m_rows);
        if (top.empty())
            return;
        const size_t place = findHeader(top, isRecord).value_or(likeliestHeader(top));
        TableRow header = std::move(top[place]);
        if (place > 0)
            m_notices
                << Tr::tr("The header is on line %1. The lines above it were left out.").arg(header.line);
        m_ahead.assign(top.begin() + static_cast<qsizetype>(place) + 1, top.end());
        m_header = header.cells;
        // A name merged across columns names each of them, unless their values are merged in the same way.
        const auto isMergedBelow = [this](const TableRow::Merge& merge) {
            return !m_ahead.empty() &&
                   std::ranges::any_of(m_ahead.front().merges, [&](const TableRow::Merge& below) {
                       return !below.beganAbove && below.first == merge.first && below.last == merge.last;
                   });
        };
        std::ranges::copy_if(header.merges, std::back_inserter(m_wideColumns), isMergedBelow);
        std::erase_if(header.merges, isMergedBelow);
        spreadMerges(header, maxColumns);
        while (!m_ahead.empty() && joinSecondHeaderRow(header, m_ahead.front()))
            m_ahead.pop_front();
        if (header.cells.size() > maxColumns)
            throw Error(Tr::tr("it has more than %1 columns").arg(maxColumns));
        m_names = columnNames(header.cells);
    }

    std::optional<Document> next() override
    {
        std::optional<TableRow> row = nextRow();
        while (row && (!row->tidy() || isNoRecord(*row)))
            row = nextRow();
        if (!row)
            return std::nullopt;
        m_line = row->line;
        if (!row->problem.isEmpty())
            throw RecordError({}, row->problem);
        std::erase_if(row->merges, [this](const TableRow::Merge& merge) {
            return findBy(m_wideColumns, &TableRow::Merge::first, merge.first);
        });
        spreadMerges(*row, m_names.size());
        if (row->cells.size() > m_names.size())
            throw RecordError(
                {},
                Tr::tr(
                    "it has %1 cells, but the header has %2. Text that holds the delimiter needs quotation marks")
                    .arg(row->cells.size())
                    .arg(m_names.size()));
        for (size_t i = 0; i < row->cells.size(); ++i) {
            if (!QByteArrayView(row->cells[i]).isValidUtf8())
                throw RecordError(QString::fromStdString(m_names[i]),
                                  Tr::tr("it is not UTF-8, though the rest of the file is"));
        }
        return Document::ofCells(m_names, std::move(row->cells), row->numbers);
    }

    qint64 line() const override { return m_line; }
    qint64 bytesRead() const override { return m_rows->bytesRead(); }
    bool isTable() const override { return true; }
    QStringList notices() const override { return m_rows->notices() + m_notices; }

private:
    /** Files joined end to end repeat their header, and a table pasted from a chat ends with a fence. */
    bool isNoRecord(const TableRow& row)
    {
        const bool isHeading = m_names.size() > 1 && row.cells.size() == 1 &&
                               std::ranges::any_of(row.merges, [this](const TableRow::Merge& merge) {
                                   return merge.first == 0 && merge.last + 1 >= m_names.size();
                               });
        if (isHeading && !std::exchange(m_hasHeadings, true))
            m_notices << Tr::tr(
                             "Headings that are merged across the whole table, as on line %1, were left out.")
                             .arg(row.line);
        return isHeading || row.cells == m_header || (row.cells.size() == 1 && row.cells.front() == "```");
    }

    std::optional<TableRow> nextRow()
    {
        if (m_ahead.empty())
            return m_rows->next();
        TableRow row = std::move(m_ahead.front());
        m_ahead.pop_front();
        return row;
    }

    std::unique_ptr<RowSource> m_rows;
    std::deque<TableRow> m_ahead;
    std::vector<std::string> m_header;
    std::vector<std::string> m_names;
    std::vector<TableRow::Merge> m_wideColumns;
    QStringList m_notices;
    qint64 m_line = 0;
    bool m_hasHeadings = false;
};

} // namespace

bool TableRow::tidy()
{
    for (std::string& cell : cells) {
        std::string_view text = cell;
        for (size_t before = 0; before != text.size();) {
            before = text.size();
            for (const std::string_view blank : {" ", "\t", "\n", "\xc2\xa0", "\xef\xbb\xbf"}) {
                text.remove_prefix(text.starts_with(blank) ? blank.size() : 0);
                text.remove_suffix(text.ends_with(blank) ? blank.size() : 0);
            }
        }
        if (text.size() != cell.size())
            cell = std::string(text);
    }
    while (!cells.empty() && cells.back().empty())
        cells.pop_back();
    return !cells.empty() || !problem.isEmpty();
}

std::vector<TableRow> readTop(RowSource& rows)
{
    std::vector<TableRow> top;
    while (top.size() < headerSearchRows) {
        std::optional<TableRow> row = rows.next();
        if (!row)
            break;
        if (row->tidy())
            top.push_back(std::move(*row));
        if (!top.empty() && top.back().cells.size() > maxColumns)
            break;
    }
    return top;
}

std::optional<size_t> findHeader(const std::vector<TableRow>& top, const RecordTest& isRecord)
{
    std::optional<size_t> header;
    for (size_t i = 0; i < top.size(); ++i) {
        if (top[i].cells.size() >
            maxColumns) // the file is refused, or this row is, without a look at each name
            return i > likeliestHeader(top) ? header : std::nullopt;
        // "Task:" begins a title, and a question below another full row is data.
        const bool isTitle = top[i].cells.size() > 1 && top[i].cells.front().ends_with(':');
        const bool isData =
            i > likeliestHeader(top) &&
            std::ranges::any_of(top[i].cells, [](const std::string& cell) { return cell.ends_with('?'); }) &&
            filledCells(top[i - 1]) >= filledCells(top[i]);
        if (isTitle || isData || !isRecord(Document::ofCells(top[i].cells, {}).root()))
            continue;
        if (filledCells(top[i]) > 1)
            return i;
        header = header.value_or(i);
    }
    return header;
}

std::unique_ptr<RecordReader> tableRecords(std::unique_ptr<RowSource> rows, const RecordTest& isRecord)
{
    return std::make_unique<TableRecords>(std::move(rows), isRecord);
}

} // namespace secondturn
