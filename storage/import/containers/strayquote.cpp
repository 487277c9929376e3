#include "storage/import/containers/strayquote.h"

#include <QRegularExpression>
#include <QStringList>

namespace secondturn {

namespace {

/** Whether the lines begin with ids that count on, as 7, 8, 8 and 9 do. */
bool countsOn(const QStringList& lines, QChar delimiter)
{
    const qint64 first = lines.front().section(delimiter, 0, 0).toLongLong();
    qint64 last = first;
    for (const QString& line : lines) {
        bool isNumber = false;
        const qint64 id = line.section(delimiter, 0, 0).toLongLong(&isNumber);
        if (!isNumber || id < last || id > last + 1 || line.section(delimiter, 1).startsWith(' '))
            return false;
        last = id;
    }
    return last > first;
}

} // namespace

bool seemsToSwallowRows(const std::vector<std::string>& cells, char delimiter, size_t width,
                        bool quotesProperly)
{
    static const QRegularExpression thousands(R"((^|[^\d,])\d{1,3}(,\d{3})+(?![\d,]))",
                                              QRegularExpression::MultilineOption);
    static const QRegularExpression letter(R"(\p{L})");
    const QString separator(1, QLatin1Char(delimiter));
    QStringList texts;
    bool isProseOrCode = false;
    for (const std::string& cell : cells) {
        const QString& text = texts.emplace_back(QString::fromStdString(cell));
        const bool holdsFigures =
            delimiter == ',' &&
            (text.contains(thousands) || (text.contains('\n') && !text.section('\n', 1).contains(letter)));
        if (holdsFigures)
            return false;
        isProseOrCode = isProseOrCode || text.contains('\n' + separator) ||
                        (delimiter != '\t' && text.contains(separator + ' '));
    }
    const QStringList lines = texts.join(separator).split('\n', Qt::SkipEmptyParts);
    const auto widthOf = [&](const QString& line) { return static_cast<size_t>(line.count(separator)) + 1; };
    if (lines.size() < 2)
        return !isProseOrCode && !quotesProperly && cells.size() < width && widthOf(lines.value(0)) == width;
    // People leave out a row's last cells. Few texts hold tabs, so there a shorter line is a sign too.
    const size_t narrowest = delimiter == '\t' ? std::max<size_t>(2, (width + 1) / 2) : width;
    if (!std::ranges::all_of(lines, [&](const QString& line) { return widthOf(line) >= narrowest; }))
        return false;
    return countsOn(lines, separator.front()) ||
           (!isProseOrCode && (width > 2 || !quotesProperly) &&
            std::ranges::all_of(lines, [&](const QString& line) { return widthOf(line) <= width; }));
}

} // namespace secondturn
