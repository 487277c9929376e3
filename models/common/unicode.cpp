#include "models/common/unicode.h"

#include <QRegularExpression>
#include <algorithm>

namespace secondturn {

qsizetype codePointCount(QStringView text)
{
    return std::count_if(text.begin(), text.end(), [](QChar unit) { return !unit.isLowSurrogate(); });
}

qsizetype utf16Offset(QStringView text, qsizetype codePoints)
{
    qsizetype offset = 0;
    for (; codePoints > 0 && offset < text.size(); --codePoints)
        offset += text[offset].isHighSurrogate() ? 2 : 1;
    return std::min(offset, text.size());
}

qsizetype wholeCharacterOffset(QStringView text, qsizetype offset)
{
    if (offset >= text.size())
        return text.size();
    return offset > 0 && text[offset].isLowSurrogate() ? offset - 1 : offset;
}

QString foldedName(const QString& name)
{
    static const QRegularExpression invisible(R"([\x{200b}\x{200e}\x{200f}\x{2060}\x{feff}])");
    return name.normalized(QString::NormalizationForm_KC).toCaseFolded().remove(invisible).simplified();
}

QString excerpt(const QString& text, qsizetype maxLength)
{
    const qsizetype length = wholeCharacterOffset(text, maxLength);
    return text.left(length).simplified() + (length < text.size() ? QStringLiteral("…") : QString());
}

} // namespace secondturn
