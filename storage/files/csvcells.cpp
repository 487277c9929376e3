#include "storage/files/csvcells.h"

#include <QRegularExpression>

namespace secondturn {

QString textCell(QString text)
{
    static const QRegularExpression active(R"(^(\s*[=+\-@＝＋－＠]|[\t\r]|\d{16,}$))");
    static const QRegularExpression special(R"([",;\t\r\n])");
    if (text.contains(active))
        text.prepend('\'');
    return text.contains(special) ? '"' + text.replace('"', "\"\"") + '"' : text;
}

QString numberCell(std::optional<double> number)
{
    return number ? QString::number(*number, 'g', 15) : QString();
}

} // namespace secondturn
