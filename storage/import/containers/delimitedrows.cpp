#include "models/common/tr.h"
#include "storage/import/containers/strayquote.h"
#include "storage/import/containers/tablerecords.h"

namespace secondturn {

namespace {

/**
 * Splits delimited text into rows, with every kind of line end read as LF. libcsv isn't used: given a cell
 * such as `"Up" is a film` it either refuses every stray quotation mark or silently swallows the next rows.
 */
class RowSplitter
{
public:
    explicit RowSplitter(char delimiter)
        : m_delimiter(delimiter)
    {
    }

    /** Takes from the start of `text` up to the end of a row, and returns the row if it got that far. */
    std::optional<TableRow> feed(std::string_view& text)
    {
        while (!text.empty()) {
            const char raw = text.front();
            text.remove_prefix(1);
            if (std::exchange(m_afterReturn, raw == '\r') && raw == '\n')
                continue;
            const char character = raw == '\r' ? '\n' : raw;
            m_line += character == '\n';
            ++m_rowBytes;
            if (step(character))
                return endRow();
        }
        requireRecordFits(m_rowBytes, m_row.line);
        return std::nullopt;
    }

    std::optional<TableRow> finish()
    {
        if (m_state == State::Quoted)
            m_row.problem = Tr::tr("a quotation mark is never closed, so the rest of the file can't be read");
        return m_rowBytes > 0 ? std::optional(endRow()) : std::nullopt;
    }

private:
    enum class State { Start, Plain, Quoted, AfterQuote };

    /** Returns whether the row ends here. */
    bool step(char character)
    {
        if (m_state == State::Quoted) {
            if (character == '"')
                m_state = State::AfterQuote;
            else
                m_cell += character;
            m_hasQuotedBoundary = m_hasQuotedBoundary || character == m_delimiter;
        } else if (character == '\n') {
            return true;
        } else if (character == m_delimiter) {
            endCell();
        } else if (m_state == State::AfterQuote) {
            goOnAfterQuote(character);
        } else if (m_state == State::Start && character == '"') {
            m_state = State::Quoted;
        } else if (m_state == State::Plain || character != ' ') {
            m_state = State::Plain;
            m_cell += character;
        }
        return false;
    }

    void goOnAfterQuote(char character)
    {
        if (character == '"' && m_spaces == 0) {
            m_cell += '"';
            m_state = State::Quoted;
            m_doublesMarks = true;
        } else if (character == ' ') {
            ++m_spaces;
        } else {
            // The marks were part of the text, then. If they held a boundary, there is no telling what was
            // meant.
            if (m_cell.ends_with('\\') || m_cell.find_first_of({m_delimiter, '\n'}) != std::string::npos)
                m_row.problem = Tr::tr(
                    "a quoted cell goes on after its closing mark. A quotation mark inside a cell must be doubled");
            m_cell = '"' + m_cell + '"' + std::string(std::exchange(m_spaces, 0), ' ') + character;
            m_state = State::Plain;
        }
    }

    void endCell()
    {
        m_row.cells.push_back(std::exchange(m_cell, {}));
        m_state = State::Start;
        m_spaces = 0;
    }

    TableRow endRow()
    {
        requireRecordFits(std::exchange(m_rowBytes, 0), m_row.line);
        endCell();
        if (std::exchange(m_hasQuotedBoundary, false) && m_row.problem.isEmpty()) {
            if (!m_doublesMarks && seemsToSwallowRows(m_row.cells, m_delimiter, m_width, m_quotesProperly))
                m_row.problem = Tr::tr(
                    "a cell begins with a quotation mark, so what look like other cells or rows are read as part of it, up to the next mark. If the marks are part of the text, put each such cell in quotation marks and double those inside it. If the cell really is that long, save the table as .xlsx or JSON");
            else
                m_quotesProperly = true;
        }
        if (m_row.problem.isEmpty() && m_rowsEnded++ < headerSearchRows)
            m_width = std::max(m_width, m_row.cells.size());
        return std::exchange(m_row, {.line = m_line});
    }

    char m_delimiter;
    State m_state = State::Start;
    std::string m_cell;
    TableRow m_row{.line = 1};
    size_t m_spaces = 0;
    size_t m_rowBytes = 0;
    qint64 m_line = 1;
    bool m_afterReturn = false;
    size_t m_rowsEnded = 0;
    size_t m_width = 0;               // of the table, by its first rows
    bool m_hasQuotedBoundary = false; // in this row
    bool m_quotesProperly = false;    // as far as the file has shown
    bool m_doublesMarks = false;      // which only a writer does that leaves no mark stray
};

std::vector<TableRow> topRows(std::string_view sample, char delimiter)
{
    std::vector<TableRow> rows;
    RowSplitter splitter(delimiter);
    while (!sample.empty() && rows.size() < headerSearchRows) {
        if (std::optional<TableRow> row = splitter.feed(sample); row && row->tidy())
            rows.push_back(std::move(*row));
    }
    if (std::optional<TableRow> last = splitter.finish(); last && last->tidy() && rows.size() < 2)
        rows.push_back(std::move(*last));
    return rows;
}

/** The best delimiter gives a known header, of several cells, that the rows below fit. */
char guessDelimiter(std::string_view sample, const RecordTest& isRecord)
{
    char best = ',';
    std::tuple<bool, bool, qsizetype, size_t> bestScore{false, false, std::numeric_limits<qsizetype>::min(),
                                                        0};
    for (const char delimiter : {',', '\t', ';', '|'}) {
        const std::vector<TableRow> rows = topRows(sample, delimiter);
        if (rows.empty())
            continue;
        const std::optional<size_t> header = findHeader(rows, isRecord);
        const size_t width = rows[header.value_or(0)].cells.size();
        const qsizetype misfits = std::count_if(
            rows.begin() + static_cast<qsizetype>(header.value_or(0)), rows.end(),
            [&](const TableRow& row) { return row.cells.size() > width || !row.problem.isEmpty(); });
        if (const std::tuple score{header.has_value(), width > 1, -misfits, width}; score > bestScore) {
            best = delimiter;
            bestScore = score;
        }
    }
    return best;
}

/** The delimiter that a first line such as "sep=;" states. */
std::optional<char> statedDelimiter(std::string_view start)
{
    start.remove_prefix(start.starts_with('"') ? 1 : 0);
    return start.size() > 4 && isSameName(start.substr(0, 4), "sep=") ? std::optional(start[4])
                                                                      : std::nullopt;
}

class DelimitedRows : public RowSource
{
public:
    DelimitedRows(std::unique_ptr<TextSource> source, char delimiter)
        : m_source(std::move(source))
        , m_splitter(delimiter)
    {
    }

    std::optional<TableRow> next() override
    {
        for (std::string_view text = m_source->peek(); !text.empty(); text = m_source->peek()) {
            const size_t offered = text.size();
            std::optional<TableRow> row = m_splitter.feed(text);
            m_source->take(offered - text.size());
            if (row)
                return row;
        }
        return m_splitter.finish();
    }

    qint64 bytesRead() const override { return m_source->bytesRead(); }
    QStringList notices() const override { return m_source->notices(); }

private:
    std::unique_ptr<TextSource> m_source;
    RowSplitter m_splitter;
};

} // namespace

std::unique_ptr<RowSource> delimitedRows(std::unique_ptr<TextSource> source, const RecordTest& isRecord)
{
    const std::optional<char> stated = statedDelimiter(source->peek());
    const char delimiter = stated ? *stated : guessDelimiter(source->peek(), isRecord);
    auto rows = std::make_unique<DelimitedRows>(std::move(source), delimiter);
    if (stated)
        rows->next();
    return rows;
}

} // namespace secondturn
