#include "models/common/unicode.h"

#include <QRegularExpression>
#include <algorithm>
#include <numeric>

namespace secondturn {

qsizetype codePointCount(QStringView text)
{
    constexpr qsizetype atOnce = 16; // a fixed number, which the compiler does in one step
    qsizetype halves = 0;
    const char16_t* unit = text.utf16();
    for (qsizetype left = text.size() / atOnce; left > 0; --left, unit += atOnce) {
        quint16 found = 0;
        for (qsizetype i = 0; i < atOnce; ++i)
            found = static_cast<quint16>(found + QChar::isLowSurrogate(unit[i]));
        halves += found;
    }
    return text.size() - halves - std::count_if(unit, text.utf16() + text.size(), [](char16_t each) {
               return QChar::isLowSurrogate(each);
           });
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

QString nearestName(const QString& typed, const QStringList& names)
{
    constexpr qsizetype longestCompared = 60;
    const QString wanted = foldedName(typed).left(longestCompared);
    const auto distance = [&](const QString& name) { // Levenshtein's, a row at a time
        std::vector<qsizetype> row(wanted.size() + 1);
        std::iota(row.begin(), row.end(), 0);
        for (const QChar letter : foldedName(name).left(longestCompared)) {
            qsizetype diagonal = row[0]++;
            for (qsizetype i = 1; i <= wanted.size(); ++i) {
                const qsizetype best =
                    std::min({row[i] + 1, row[i - 1] + 1, diagonal + (wanted[i - 1] == letter ? 0 : 1)});
                diagonal = std::exchange(row[i], best);
            }
        }
        return row.back();
    };
    return names.isEmpty() ? QString() : std::ranges::min(names, {}, distance);
}

QString excerpt(const QString& text, qsizetype maxLength)
{
    const qsizetype length = wholeCharacterOffset(text, maxLength);
    return text.left(length).simplified() + (length < text.size() ? QStringLiteral("…") : QString());
}

QStringList namesIn(const QString& typed)
{
    QStringList names;
    for (const QString& name : typed.split(QRegularExpression("[,，、]")))
        names << name.trimmed();
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

} // namespace secondturn
