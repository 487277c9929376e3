#include "storage/import/containers/sheetsurvey.h"

#include <QRegularExpression>

namespace secondturn {

StoredCell::StoredCell(WorkbookPart& part)
    : reference(part.attribute(u"r"))
    , type(part.attribute(u"t"))
    , style(part.attribute(u"s").toUInt())
{
    while (part.nextElement(u"c")) {
        if (part.name() == u"f")
            formula = part.text();
        else if (part.name() == u"v" || part.name() == u"is")
            value = part.name() == u"v" ? part.text() : part.richText();
    }
}

bool StoredCell::wasNeverCalculated(const Workbook& book) const
{
    if (!formula)
        return false;
    return value.isEmpty() ? type != u"str" || book.awaitsCalculation
                           : book.awaitsCalculation && value == u"0";
}

SheetSurvey::SheetSurvey(const Workbook& book, const Workbook::Sheet& sheet)
{
    static const QRegularExpression corners(R"(^([A-Z]{1,3})(\d+):([A-Z]{1,3})(\d+)$)");
    constexpr qsizetype mostListed = 10;
    for (WorkbookPart part(book.path, sheet.part); part.nextElement();) {
        if (part.name() == u"c") {
            if (const StoredCell cell(part);
                cell.wasNeverCalculated(book) && neverCalculated.size() < mostListed)
                neverCalculated << cell.reference;
        } else if (part.name() == u"mergeCell") {
            if (const auto range = corners.match(part.attribute(u"ref")); range.hasMatch())
                merged.push_back({range.captured(2).toLongLong(), range.captured(4).toLongLong(),
                                  *columnOf(range.captured(1)), *columnOf(range.captured(3))});
        }
    }
    std::ranges::sort(merged, std::greater(), &MergedRange::firstRow);
}

std::optional<size_t> columnOf(const QString& reference)
{
    constexpr qsizetype longestName = 3;
    size_t column = 0;
    for (qsizetype i = 0;
         i < std::min(reference.size(), longestName) && reference[i] >= u'A' && reference[i] <= u'Z'; ++i)
        column = column * 26 + (reference[i].unicode() - u'A' + 1);
    return column > 0 ? std::optional(column - 1) : std::nullopt;
}

} // namespace secondturn
