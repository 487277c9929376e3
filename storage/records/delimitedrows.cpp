#include "models/common/tr.h"
#include "storage/records/tablerecords.h"

#include <csv.h>

#include <deque>

namespace secondturn {

namespace {

class DelimitedRows : public RowSource
{
public:
    DelimitedRows(std::unique_ptr<TextSource> source, char delimiter)
        : m_source(std::move(source))
    {
        csv_init(&m_parser, CSV_REPALL_NL);
        csv_set_delim(&m_parser, static_cast<unsigned char>(delimiter));
        csv_set_blk_size(&m_parser, 1 << 20); // it grows its buffer by this much at a time
    }
    ~DelimitedRows() override { csv_free(&m_parser); }
    Q_DISABLE_COPY_MOVE(DelimitedRows)

    std::optional<TableRow> next() override
    {
        while (m_rows.empty() && !m_atEnd)
            feedLine();
        if (m_rows.empty())
            return std::nullopt;
        TableRow row = std::move(m_rows.front());
        m_rows.pop_front();
        return row;
    }

    qint64 bytesRead() const override { return m_source->bytesRead(); }

private:
    /** A line at a time, so that each row knows where it began. Every kind of line end is passed on as LF. */
    void feedLine()
    {
        const std::string_view text = m_source->peek();
        if (text.empty()) {
            finish();
            return;
        }
        const size_t length =
            std::ranges::find_if(text, [](char c) { return c == '\r' || c == '\n'; }) - text.begin();
        const char lineEnd = length < text.size() ? text[length] : '\0';
        feed(text.substr(0, length));
        m_source->take(length + (lineEnd ? 1 : 0));
        if (lineEnd == '\r' && m_source->peek().starts_with('\n'))
            m_source->take(1);
        if (lineEnd) {
            ++m_line;
            feed("\n");
        }
    }

    void feed(std::string_view text)
    {
        requireRecordFits(m_rowBytes += text.size(), m_row.line);
        if (csv_parse(&m_parser, text.data(), text.size(), endCell, endRow, this) != text.size())
            throw std::bad_alloc();
    }

    void finish()
    {
        m_atEnd = true;
        csv_set_opts(&m_parser, CSV_STRICT | CSV_STRICT_FINI);
        if (csv_fini(&m_parser, endCell, endRow, this) != 0)
            m_rows.push_back(
                {m_row.line,
                 {},
                 Tr::tr("a quotation mark is never closed, so the rest of the file can't be read")});
    }

    static void endCell(void* text, size_t length, void* self)
    {
        static_cast<DelimitedRows*>(self)->m_row.cells.emplace_back(
            length ? static_cast<const char*>(text) : "", length);
    }

    static void endRow(int /*terminator*/, void* self)
    {
        auto& rows = *static_cast<DelimitedRows*>(self);
        rows.m_rows.push_back(std::exchange(rows.m_row, {.line = rows.m_line}));
        rows.m_rowBytes = 0;
    }

    std::unique_ptr<TextSource> m_source;
    csv_parser m_parser{};
    std::deque<TableRow> m_rows;
    TableRow m_row{.line = 1};
    size_t m_rowBytes = 0;
    qint64 m_line = 1;
    bool m_atEnd = false;
};

} // namespace

std::unique_ptr<RowSource> delimitedRows(std::unique_ptr<TextSource> source, char delimiter)
{
    return std::make_unique<DelimitedRows>(std::move(source), delimiter);
}

} // namespace secondturn
