#include "storage/files/csvcells.h"

#include <QRegularExpression>

namespace secondturn {

namespace {

/** Apostrophes before such text count too, so that one more can always be taken off again. */
bool needsGuard(const QString& text)
{
    static const QRegularExpression active(R"(^'*(\s*[=+\-@＝＋－＠]|[\t\r]|\d{16,}$))");
    return text.contains(active);
}

} // namespace

QString withoutGuard(const QString& cell)
{
    return cell.startsWith('\'') && needsGuard(cell) ? cell.mid(1) : cell;
}

QString textCell(QString text)
{
    static const QRegularExpression special(R"([",;\t\r\n])");
    if (needsGuard(text))
        text.prepend('\'');
    return text.contains(special) ? '"' + text.replace('"', "\"\"") + '"' : text;
}

QString numberCell(std::optional<double> number)
{
    return number ? QString::number(*number, 'g', 15) : QString();
}

} // namespace secondturn
