#include "models/common/containers.h"
#include "models/common/error.h"
#include "models/common/tr.h"
#include "storage/records/tablerecords.h"
#include "storage/records/workbook.h"

#include <QFileInfo>
#include <cmath>

namespace secondturn {

namespace {

/** "C7" is column 2. */
std::optional<size_t> columnOf(const QString& reference)
{
    constexpr qsizetype longestName = 3;
    size_t column = 0;
    for (qsizetype i = 0;
         i < std::min(reference.size(), longestName) && reference[i] >= u'A' && reference[i] <= u'Z'; ++i)
        column = column * 26 + (reference[i].unicode() - u'A' + 1);
    return column > 0 ? std::optional(column - 1) : std::nullopt;
}

QString dateText(double days, bool countsFrom1904)
{
    constexpr double secondsInADay = 86'400;
    const QDateTime moment = (countsFrom1904 ? QDate(1904, 1, 1) : QDate(1899, 12, 30))
                                 .startOfDay(Qt::UTC)
                                 .addSecs(std::llround(days * secondsInADay));
    return moment.toString(days < 1                       ? "HH:mm:ss"
                           : moment.time() == QTime(0, 0) ? "yyyy-MM-dd"
                                                          : "yyyy-MM-dd HH:mm:ss");
}

class SheetRows : public RowSource
{
public:
    SheetRows(std::shared_ptr<const Workbook> book, const Workbook::Sheet& sheet, QStringList notices = {})
        : m_book(std::move(book))
        , m_part(m_book->path, sheet.part)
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
            const size_t column = columnOf(m_part.attribute(u"r")).value_or(row.cells.size());
            row.cells.resize(std::max(row.cells.size(), column + 1));
            row.cells[column] = readCell(row);
            requireRecordFits(bytes += row.cells[column].size() + 1, m_line);
        }
        return row;
    }

    qint64 bytesRead() const override
    {
        return static_cast<qint64>(m_part.fractionRead() * static_cast<double>(m_fileSize));
    }
    QStringList notices() const override { return m_notices; }

private:
    std::string readCell(TableRow& row)
    {
        const QString reference = m_part.attribute(u"r");
        const QString type = m_part.attribute(u"t");
        const size_t style = m_part.attribute(u"s").toUInt();
        QString value;
        bool isFormula = false;
        while (m_part.nextElement(u"c")) {
            isFormula = isFormula || m_part.name() == u"f";
            if (m_part.name() == u"v" || m_part.name() == u"is")
                value = m_part.name() == u"v" ? m_part.text() : m_part.richText();
        }
        if (isFormula && value.isEmpty() && type != "str")
            row.problem =
                Tr::tr(
                    "cell %1 is a formula that was never calculated. Open the workbook in a spreadsheet and save it again")
                    .arg(reference);
        if (type == "e")
            row.problem = Tr::tr("cell %1 holds the error %2").arg(reference, value);
        if (value.isEmpty())
            return {};
        if (type == "s" && value.toULongLong() >= m_book->strings.size())
            throw Error(Tr::tr("the workbook is damaged (%1)").arg(reference));
        if (type == "s")
            return m_book->strings[value.toULongLong()];
        if (type == "b")
            return value == "0" ? "FALSE" : "TRUE";
        if (!type.isEmpty() && type != "n")
            return value.toStdString();

        // A spreadsheet shows 15 digits of what it stores: 0.30000000000000004 is 0.3 to its user.
        const bool isDate = style < m_book->styleIsDate.size() && m_book->styleIsDate[style];
        const bool isPlainInteger = !value.contains('.') && !value.contains('e', Qt::CaseInsensitive);
        return (isDate           ? dateText(value.toDouble(), m_book->countsFrom1904)
                : isPlainInteger ? value
                                 : QString::number(value.toDouble(), 'g', 15))
            .toStdString();
    }

    std::shared_ptr<const Workbook> m_book;
    WorkbookPart m_part;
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
        return std::make_unique<SheetRows>(book, book->sheets[names.indexOf(sheet)]);
    }

    const auto chosen = std::ranges::find_if(book->sheets, [&](const Workbook::Sheet& each) {
        SheetRows rows(book, each);
        return findHeader(readTop(rows), isRecord).has_value();
    });
    const Workbook::Sheet& read = chosen == book->sheets.end() ? book->sheets.front() : *chosen;
    names.removeOne(read.name);
    QStringList notices;
    if (!names.isEmpty())
        notices << Tr::tr("Read the sheet “%1”, and not: %2. To read another, name it (--sheet).")
                       .arg(read.name, names.join(", "));
    return std::make_unique<SheetRows>(book, read, notices);
}

} // namespace secondturn
