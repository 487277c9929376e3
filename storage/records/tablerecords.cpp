#include "storage/records/tablerecords.h"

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
    for (const std::string& cell : header) {
        const std::string base = cell.empty() ? "column " + std::to_string(names.size() + 1)
                                              : QString::fromStdString(cell).simplified().toStdString();
        std::string name = base;
        const auto isTaken = [&](const std::string& other) { return isSameName(other, name); };
        for (int number = 2; std::ranges::any_of(names, isTaken); ++number)
            name = base + ' ' + std::to_string(number);
        names.push_back(name);
    }
    return names;
}

class TableRecords : public RecordReader
{
public:
    TableRecords(std::unique_ptr<RowSource> rows, const RecordTest& isRecord)
        : m_rows(std::move(rows))
    {
        constexpr size_t mostColumns = 2000;
        std::vector<TableRow> top = readTop(*m_rows);
        if (top.empty())
            return;
        const size_t header = findHeader(top, isRecord).value_or(likeliestHeader(top));
        if (top[header].cells.size() > mostColumns)
            throw Error(Tr::tr("it has more than %1 columns").arg(mostColumns));
        if (header > 0)
            m_notices << Tr::tr("The header is on line %1. The lines above it were left out.")
                             .arg(top[header].line);
        m_header = top[header].cells;
        m_names = columnNames(m_header);
        m_ahead.assign(top.begin() + static_cast<qsizetype>(header) + 1, top.end());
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
        return Document::ofCells(m_names, std::move(row->cells));
    }

    qint64 line() const override { return m_line; }
    qint64 bytesRead() const override { return m_rows->bytesRead(); }
    bool isTable() const override { return true; }
    QStringList notices() const override { return m_rows->notices() + m_notices; }

private:
    /** Files joined end to end repeat their header, and a table pasted from a chat ends with a fence. */
    bool isNoRecord(const TableRow& row) const
    {
        return row.cells == m_header || (row.cells.size() == 1 && row.cells.front() == "```");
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
    QStringList m_notices;
    qint64 m_line = 0;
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
    }
    return top;
}

std::optional<size_t> findHeader(const std::vector<TableRow>& top, const RecordTest& isRecord)
{
    std::optional<size_t> header;
    for (size_t i = 0; i < top.size(); ++i) {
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
