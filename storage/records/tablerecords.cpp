#include "storage/records/tablerecords.h"

#include "models/common/error.h"
#include "models/common/tr.h"

namespace secondturn {

namespace {

class TableRecords : public RecordReader
{
public:
    explicit TableRecords(std::unique_ptr<RowSource> rows)
        : m_rows(std::move(rows))
    {
        if (const std::optional<TableRow> header = nextFilledRow())
            m_names = header->cells;
    }

    std::optional<Document> next() override
    {
        std::optional<TableRow> row = nextFilledRow();
        if (!row)
            return std::nullopt;
        m_line = row->line;
        if (!row->problem.isEmpty())
            throw RecordError({}, row->problem);
        if (row->cells.size() > m_names.size())
            throw RecordError(
                {},
                Tr::tr("it has %1 cells, but the header has %2").arg(row->cells.size()).arg(m_names.size()));
        for (size_t i = 0; i < row->cells.size(); ++i) {
            if (!QByteArrayView(row->cells[i]).isValidUtf8())
                throw RecordError(QString::fromStdString(m_names[i]), Tr::tr("it is not UTF-8 text"));
        }
        return Document::ofCells(m_names, std::move(row->cells));
    }

    qint64 line() const override { return m_line; }
    qint64 bytesRead() const override { return m_rows->bytesRead(); }

private:
    std::optional<TableRow> nextFilledRow()
    {
        while (std::optional<TableRow> row = m_rows->next()) {
            while (!row->cells.empty() && row->cells.back().empty())
                row->cells.pop_back();
            if (!row->cells.empty() || !row->problem.isEmpty())
                return row;
        }
        return std::nullopt;
    }

    std::unique_ptr<RowSource> m_rows;
    std::vector<std::string> m_names;
    qint64 m_line = 0;
};

} // namespace

std::unique_ptr<RecordReader> tableRecords(std::unique_ptr<RowSource> rows)
{
    return std::make_unique<TableRecords>(std::move(rows));
}

} // namespace secondturn
