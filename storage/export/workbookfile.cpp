#include "models/common/error.h"
#include "models/common/tr.h"
#include "storage/export/rowfile.h"

#include <QTemporaryDir>
#include <nlohmann/json.hpp>
#include <xlsxwriter.h>

namespace secondturn {

namespace {

/** libxlsxwriter writes only to a path, so the workbook is made in a temporary folder and then copied. */
class WorkbookFile : public RowFile
{
public:
    WorkbookFile(const QString& path, const std::vector<Column>& columns)
        : RowFile(path)
        , m_path(path)
        , m_scratch(QFile::encodeName(m_folder.path()))
    {
        lxw_workbook_options options{
            .constant_memory = LXW_TRUE, .tmpdir = m_scratch.data(), .use_zip64 = LXW_FALSE};
        m_book.reset(m_folder.isValid() ? workbook_new_opt((m_scratch + "/book.xlsx").constData(), &options)
                                        : nullptr);
        m_sheet = m_book ? workbook_add_worksheet(m_book.get(), "judgments") : nullptr;
        require(m_sheet ? LXW_NO_ERROR : LXW_ERROR_CREATING_TMPFILE);
        lxw_doc_properties properties{
            .created = 946'684'800}; // a fixed day, so that the same study gives the same bytes
        require(workbook_set_properties(m_book.get(), &properties));
        lxw_format* bold = workbook_add_format(m_book.get());
        format_set_bold(bold);
        m_text = workbook_add_format(m_book.get());
        format_set_num_format(m_text, "@"); // it stays text when someone edits it, too
        for (const Column& column : columns) {
            const bool isProse =
                QStringList{"query", "intent", "candidate", "reply", "final_answer", "note"}.contains(
                    column.name.c_str());
            require(worksheet_set_column(m_sheet, m_columns, m_columns, isProse ? 40 : 14,
                                         column.type == Column::Type::Text ? m_text : nullptr));
            require(worksheet_write_string(m_sheet, 0, m_columns++, column.name.c_str(), bold));
        }
        worksheet_freeze_panes(m_sheet, 1, 0);
    }

    void add(const Json& row) override
    {
        constexpr lxw_row_t mostRows = 1'048'575;
        if (m_row++ == mostRows)
            throw Error(
                Tr::tr("A workbook holds up to %L1 rows. Use a filter, or export as csv.").arg(mostRows));
        lxw_col_t column = 0;
        for (const auto& [name, cell] : row.items()) {
            if (cell.is_string())
                writeText(column, name, row);
            else if (cell.is_boolean())
                require(worksheet_write_boolean(m_sheet, m_row, column, cell.get<bool>(), nullptr));
            else if (cell.is_number())
                require(worksheet_write_number(m_sheet, m_row, column, cell.get<double>(), nullptr));
            ++column;
        }
    }

private:
    void writeText(lxw_col_t column, const std::string& name, const Json& row)
    {
        constexpr qsizetype longestCell = 32'767;
        // The library takes text between <r> and </r> for markup, and escapes no text that looks like an
        // escape.
        static const QRegularExpression special(R"(_(?=x[0-9A-Fa-f]{4}_)|^<(?=r>)|[\x00\x{FFFE}\x{FFFF}])");
        QString text = QString::fromStdString(row[name].get_ref<const std::string&>());
        for (qsizetype at = 0; (at = text.indexOf(special, at)) >= 0; at += 7)
            text.replace(at, 1,
                         QString("_x%1_").arg(QString::number(text[at].unicode(), 16).toUpper(), 4, '0'));
        if (text.size() > longestCell)
            throw Error(
                Tr::tr(
                    "A cell of a workbook holds up to %L1 characters, and “%2” of the query %3 has more. Leave it out with a filter, or export as csv.")
                    .arg(longestCell)
                    .arg(QString::fromStdString(name), dumpText(row["query_id"])));
        require(worksheet_write_string(m_sheet, m_row, column, text.toUtf8().constData(), m_text));
    }

    void writeEnd() override
    {
        require(worksheet_autofilter(m_sheet, 0, 0, m_row, static_cast<lxw_col_t>(m_columns - 1)));
        require(workbook_close(m_book.release()));
        QFile book(m_folder.filePath("book.xlsx"));
        require(book.open(QIODevice::ReadOnly) ? LXW_NO_ERROR : LXW_ERROR_READING_TMPFILE);
        while (!book.atEnd()) {
            const QByteArray chunk = book.read(1 << 20);
            require(chunk.isEmpty() ? LXW_ERROR_READING_TMPFILE : LXW_NO_ERROR);
            file().write({chunk.data(), static_cast<size_t>(chunk.size())});
        }
    }

    void require(lxw_error error) const
    {
        if (error != LXW_NO_ERROR)
            throw Error(Tr::tr("%1 could not be written (%2). Nothing was changed.")
                            .arg(m_path, lxw_strerror(error)));
    }

    QString m_path;
    QTemporaryDir m_folder;
    QByteArray m_scratch;
    std::unique_ptr<lxw_workbook, lxw_error (*)(lxw_workbook*)> m_book{nullptr, workbook_close};
    lxw_worksheet* m_sheet = nullptr;
    lxw_format* m_text = nullptr;
    lxw_row_t m_row = 0;
    lxw_col_t m_columns = 0;
};

} // namespace

std::unique_ptr<RowFile> openWorkbookFile(const QString& path, const std::vector<Column>& columns)
{
    return std::make_unique<WorkbookFile>(path, columns);
}

} // namespace secondturn
