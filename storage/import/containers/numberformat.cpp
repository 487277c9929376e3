#include "storage/import/containers/numberformat.h"

#include "models/common/utc.h"

#include <QDateTime>
#include <QRegularExpression>
#include <cmath>
#include <map>

namespace secondturn {

namespace {

using Section = NumberFormat::Section;

constexpr double secondsInADay = 86'400;
/** It stands in a pattern for "General" and "@". */
constexpr QChar generalPlace = u'@';

std::vector<Section> sectionsOf(const QString& code)
{
    static const QRegularExpression token(
        R"re("([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|[_*].|(?i:\[([hms])\4*\])|\[[^\]]*\]|((?i:general)|@)|([0#?][0#?,./]*(?:[Ee][+-]0+)?|\.[0#?]+)|(?i:AM/PM|A/P)|(.))re");
    enum Group { Quoted = 1, Escaped, Currency, Elapsed, General, Digits, Other };
    std::vector<Section> sections(1);
    for (const auto& match : token.globalMatch(code)) {
        Section& section = sections.back();
        const QString other = match.captured(Other);
        if (other == u";") {
            sections.emplace_back();
        } else if (match.hasCaptured(Elapsed)) {
            section.elapsed = match.captured(Elapsed).front().toLower();
        } else if (!other.isEmpty() && QStringView(u"dmyhs").contains(other, Qt::CaseInsensitive)) {
            section.clock += other.toLower();
        } else if (match.hasCaptured(General) || match.hasCaptured(Digits)) {
            section.pattern += std::exchange(section.after, {}) +
                               (match.hasCaptured(General) ? generalPlace : match.captured(Digits));
        } else {
            section.isPercent = section.isPercent || other == u"%";
            (section.pattern.isEmpty() ? section.before : section.after) +=
                match.captured(Quoted) + match.captured(Escaped) + match.captured(Currency) + other;
        }
    }
    return sections;
}

QString elapsedText(double days, const Section& section)
{
    const qint64 seconds = std::llround(std::abs(days) * secondsInADay);
    const auto part = [](qint64 count) { return QString(":%1").arg(count % 60, 2, 10, QChar('0')); };
    const QString ending = section.clock.contains('s') ? part(seconds) : QString();
    const QString text = section.elapsed == u's' ? QString::number(seconds)
                         : section.elapsed == u'm'
                             ? QString::number(seconds / 60) + ending
                             : QString::number(seconds / 3600) +
                                   (section.clock.isEmpty() ? QString() : part(seconds / 60)) + ending;
    return days < 0 ? '-' + text : text;
}

QString dateText(double days, const Section& section, bool countsFrom1904)
{
    constexpr double falseLeapDay = 60; // spreadsheets count a 29 February 1900
    const QDate epoch = countsFrom1904 ? QDate(1904, 1, 1) : QDate(1899, 12, days < falseLeapDay ? 31 : 30);
    const QDateTime moment = epoch.startOfDay(utc).addSecs(std::llround(days * secondsInADay));
    const QString& letters = section.clock;
    const bool hasTime = letters.contains('h') || letters.contains('s');
    if (!hasTime || letters.contains('d') || letters.contains('y'))
        return moment.toString(!hasTime || moment.time() == QTime(0, 0) ? "yyyy-MM-dd"
                                                                        : "yyyy-MM-dd HH:mm:ss");
    return moment.toString(!letters.contains('h') ? "mm:ss" : letters.contains('s') ? "HH:mm:ss" : "HH:mm");
}

/** "# ?/?" shows 1.5 as "1 1/2". */
QString fractionText(double value, const QString& pattern)
{
    const bool hasWholePart = pattern.section('/', 0, 0).trimmed().contains(' ');
    const double whole = hasWholePart ? std::floor(value) : 0;
    const double rest = value - whole;
    const int stated = pattern.section('/', 1).toInt();
    const int largest =
        stated > 0 ? stated
                   : qRound(std::pow(10, std::min<qsizetype>(pattern.section('/', 1).size(), 3))) - 1;
    const auto errorWith = [rest](int parts) { return std::abs(std::round(rest * parts) / parts - rest); };
    int best = std::max(stated, 1);
    for (int parts = best; parts <= largest; ++parts)
        best = errorWith(parts) < errorWith(best) - 1e-12 ? parts : best;
    const double numerator = std::round(rest * best);
    if (hasWholePart && (numerator == 0 || numerator == best))
        return generalNumber(whole + numerator / best);
    return (whole > 0 ? generalNumber(whole) + ' ' : QString()) + generalNumber(numerator) + '/' +
           QString::number(best);
}

/** Puts digits into their places from the right, as in "000-0000". The first place takes all that are left.
 */
QString wholePartText(QString digits, QString places)
{
    static const QRegularExpression place("[0#?]");
    const bool isGrouped = places.contains(',');
    places.remove(',');
    digits = (digits == u"0" ? QString() : digits).rightJustified(places.count('0'), '0');
    for (qsizetype at = digits.size() - 3; isGrouped && at > 0; at -= 3)
        digits.insert(at, ',');
    const qsizetype first = places.indexOf(place);
    if (isGrouped || first < 0)
        return digits;
    QString text;
    for (qsizetype at = places.size() - 1; at > first; --at) {
        const bool isPlace = QStringView(u"0#?").contains(places[at]);
        text.prepend(isPlace ? digits.right(1) : QString(places[at]));
        digits.chop(isPlace && !digits.isEmpty() ? 1 : 0);
    }
    return digits + text;
}

QString digitsText(double value, QString pattern)
{
    static const QRegularExpression exponent("[Ee][+-]0+");
    static const QRegularExpression notAPlace("[^0#?]");
    constexpr qsizetype mostDecimals = 30;
    if (pattern.isEmpty() || pattern.contains(generalPlace))
        return pattern.isEmpty() ? QString() : generalNumber(value);
    if (pattern.contains('/'))
        return fractionText(value, pattern);
    for (; pattern.endsWith(','); pattern.chop(1)) // each stands for thousands
        value /= 1000;
    const QString places = pattern.section('.', 1).remove(exponent).remove(notAPlace).left(mostDecimals);
    const int decimals = static_cast<int>(places.size());
    if (pattern.contains(exponent))
        return QString::number(value, 'E', decimals);
    // A spreadsheet rounds a half up, on the digits that it shows: 1.005 is 1.01.
    const double scale = std::pow(10, decimals);
    const QString digits =
        QString::number(std::round(generalNumber(value * scale).toDouble()) / scale, 'f', decimals);
    QString fraction = digits.section('.', 1);
    while (fraction.size() > places.count('0') && fraction.endsWith('0'))
        fraction.chop(1);
    const QString text = wholePartText(digits.section('.', 0, 0), pattern.section('.', 0, 0)) +
                         (fraction.isEmpty() ? QString() : '.' + fraction);
    return text.isEmpty() ? QStringLiteral("0") : text;
}

} // namespace

QString generalNumber(double value)
{
    return QString::number(value, 'g', 15);
}

NumberFormat::NumberFormat(const QString& code)
{
    if (!code.isEmpty() && code != u"@" && code.compare(u"General", Qt::CaseInsensitive) != 0)
        m_sections = sectionsOf(code);
}

NumberFormat NumberFormat::builtIn(int id)
{
    // ECMA-376 lists these. A currency's sign depends on the reader's country, so it is left out.
    static const std::map<int, const char*> codes{{1, "0"},
                                                  {2, "0.00"},
                                                  {3, "#,##0"},
                                                  {4, "#,##0.00"},
                                                  {5, "#,##0"},
                                                  {6, "#,##0"},
                                                  {7, "#,##0.00"},
                                                  {8, "#,##0.00"},
                                                  {9, "0%"},
                                                  {10, "0.00%"},
                                                  {11, "0.00E+00"},
                                                  {12, "# ?/?"},
                                                  {13, R"(# ??)"
                                                       R"(/??)"},
                                                  {18, "h:mm"},
                                                  {19, "h:mm:ss"},
                                                  {20, "h:mm"},
                                                  {21, "h:mm:ss"},
                                                  {22, "yyyy h:mm"},
                                                  {32, "h:mm"},
                                                  {33, "h:mm:ss"},
                                                  {37, "#,##0"},
                                                  {38, "#,##0"},
                                                  {39, "#,##0.00"},
                                                  {40, "#,##0.00"},
                                                  {41, "#,##0"},
                                                  {42, "#,##0"},
                                                  {43, "#,##0.00"},
                                                  {44, "#,##0.00"},
                                                  {45, "mm:ss"},
                                                  {46, "[h]:mm:ss"},
                                                  {47, "mm:ss"},
                                                  {48, "0.0E+0"},
                                                  {75, "h:mm"},
                                                  {76, "h:mm:ss"},
                                                  {77, "yyyy h:mm"},
                                                  {78, "mm:ss"},
                                                  {79, "[h]:mm:ss"},
                                                  {80, "mm:ss"}};
    const bool isDate =
        (id >= 14 && id <= 17) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58) || (id >= 71 && id <= 81);
    return NumberFormat(codes.contains(id) ? codes.at(id) : isDate ? "yyyy" : "");
}

bool NumberFormat::isDateOrTime() const
{
    return !isGeneral() && (!m_sections.front().clock.isEmpty() || !m_sections.front().elapsed.isNull());
}

QString NumberFormat::shown(double value, bool countsFrom1904) const
{
    constexpr double lastDay = 2'958'466; // the end of the year 9999
    if (isGeneral() || (isDateOrTime() && !(std::abs(value) < lastDay)))
        return generalNumber(value);
    if (isDateOrTime())
        return m_sections.front().elapsed.isNull() ? dateText(value, m_sections.front(), countsFrom1904)
                                                   : elapsedText(value, m_sections.front());
    // A last section of "@" is for text.
    const size_t count =
        m_sections.size() - (m_sections.size() > 1 && m_sections.back().pattern == generalPlace ? 1 : 0);
    const size_t index = value < 0 && count > 1 ? 1 : value == 0 && count > 2 ? 2 : 0;
    const Section& section = m_sections[index];
    const QString text =
        (section.before + digitsText(std::abs(value) * (section.isPercent ? 100 : 1), section.pattern) +
         section.after)
            .trimmed();
    if (text.isEmpty()) // a format that hides the number must not lose it
        return generalNumber(value);
    return value < 0 && index == 0 ? '-' + text : text;
}

} // namespace secondturn
