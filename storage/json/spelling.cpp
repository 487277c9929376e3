#include "storage/json/spelling.h"

#include <QRegularExpression>
#include <cmath>

namespace secondturn {

bool marksNoText(QStringView text)
{
    return std::ranges::any_of(
        std::initializer_list<QStringView>{u"NaN", u"nan", u"NULL", u"<NA>", u"#N/A", u"\\N"},
        [text](QStringView mark) { return text == mark; });
}

bool marksNoValue(QStringView text)
{
    // "none" in lower case is a word that people choose, and not Python's mark.
    return marksNoText(text) || text == u"None" || text == u"NA" ||
           std::ranges::any_of(
               std::initializer_list<QStringView>{u"nan", u"null", u"n/a"},
               [text](QStringView mark) { return text.compare(mark, Qt::CaseInsensitive) == 0; });
}

std::optional<double> numberIn(QString text)
{
    static const QRegularExpression groupedWithCommas(R"(^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$)");
    static const QRegularExpression groupedOtherwise(
        R"(^[+-]?[1-9]\d{0,2}(([ '’]\d{3})+([.,]\d*)?|(\.\d{3})+,\d*|(\.\d{3}){2,})$)");
    static const QRegularExpression groupMarks(R"([ '’]|\.(?=.*[.,])|(?<=\.\d{3})\.)");
    bool isNumber = false;
    if (const double plain = text.toDouble(&isNumber); isNumber)
        return std::isfinite(plain) ? std::optional(plain) : std::nullopt;

    text = text.normalized(QString::NormalizationForm_KC).replace(u'−', u'-').replace(u'⁄', u'/').trimmed();
    if (text.count('%') == 1 && text.endsWith('%')) {
        // Shifting the decimal point gives the very number that "0.07" does, which dividing may not.
        const std::optional<double> percent = numberIn(text.chopped(1));
        return percent ? std::optional(QString::number(*percent / 100, 'g', 15).toDouble()) : std::nullopt;
    }
    if (text.count('/') == 1) {
        const std::optional<double> parts = numberIn(text.section('/', 0, 0));
        const std::optional<double> whole = numberIn(text.section('/', 1));
        return parts && whole > 0.0 && std::isfinite(*parts / *whole) ? std::optional(*parts / *whole)
                                                                      : std::nullopt;
    }
    if (text.contains(groupedWithCommas))
        text.remove(',');
    else if (text.contains(groupedOtherwise))
        text.remove(groupMarks);
    const double value = text.replace(',', '.').toDouble(&isNumber);
    return isNumber && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

bool hasAmbiguousComma(const QString& text)
{
    static const QRegularExpression ambiguous(R"(^[+-]?[1-9]\d{0,2},\d{3}\s*%?$)");
    return text.contains(',') && text.contains(ambiguous);
}

QString withoutZeroFraction(QString text)
{
    static const QRegularExpression wholeNumber(R"(^(-?\d+)\.0$)");
    return text.endsWith(u".0") ? text.replace(wholeNumber, "\\1") : text;
}

} // namespace secondturn
