#include "storage/import/mapping/winnercodes.h"

#include "models/common/tr.h"
#include "models/common/unicode.h"
#include "storage/json/spelling.h"
#include <QLocale>
#include <QRegularExpression>

namespace secondturn {

namespace {

QString questionAbout(const std::vector<WinnerCode>& codes, const QString& file)
{
    const QString question = Tr::tr("the codes for the winner can be read in more than one way.");
    QStringList lines{file.isEmpty() ? question : Tr::tr("%1: %2").arg(file, question)};
    QStringList pairs;
    for (const WinnerCode& each : codes) {
        lines << "  " + Tr::tr("“%1”: %2").arg(each.code, each.example());
        pairs << each.code + "=…";
    }
    lines
        << Tr::tr(
               "Say what each code means with --winner-codes %1. The meanings are first, second, tie, both-bad and blank, as in --winner-codes 0=first,1=second")
               .arg(pairs.join(','));
    return lines.join('\n');
}

} // namespace

std::span<const Term> termsOf(Winner)
{
    static constexpr Term terms[] = {
        {"first", QT_TRANSLATE_NOOP("Tr", "the first response")},
        {"second", QT_TRANSLATE_NOOP("Tr", "the second response")},
        {"third", QT_TRANSLATE_NOOP("Tr", "the third response")},
        {"fourth", QT_TRANSLATE_NOOP("Tr", "the fourth response")},
        {"fifth", QT_TRANSLATE_NOOP("Tr", "the fifth response")},
        {"sixth", QT_TRANSLATE_NOOP("Tr", "the sixth response")},
        {"seventh", QT_TRANSLATE_NOOP("Tr", "the seventh response")},
        {"eighth", QT_TRANSLATE_NOOP("Tr", "the eighth response")},
        {"tie", QT_TRANSLATE_NOOP("Tr", "a tie")},
        {"both-bad", QT_TRANSLATE_NOOP("Tr", "both bad")},
        {"blank", QT_TRANSLATE_NOOP("Tr", "no label")},
    };
    return terms;
}

QString plainCode(const QString& value)
{
    const QString code = foldedName(value);
    const std::optional<double> number =
        code.contains('/') || code.contains('%') ? std::nullopt : numberIn(code);
    return number ? QString::number(*number + 0.0, 'g', 15) : code;
}

Winner winnerNamed(const QString& id)
{
    static const QRegularExpression separator("[ _]");
    if (const std::optional<Winner> winner = fromId<Winner>(id.trimmed().toLower().replace(separator, "-")))
        return *winner;
    throw Error(
        Tr::tr("A winner code means one of %1, not “%2”.").arg(idsOf<Winner>().join(", "), id.trimmed()));
}

WinnerCodes parseWinnerCodes(const QString& text)
{
    WinnerCodes codes;
    for (const QString& pair : text.split(',')) {
        const QString code = plainCode(pair.section('=', 0, -2));
        if (code.isEmpty())
            throw Error(
                Tr::tr("--winner-codes takes CODE=MEANING, as in 0=first,1=second, not “%1”.").arg(pair));
        const Winner meaning = winnerNamed(pair.section('=', -1));
        if (codes.try_emplace(code, meaning).first->second != meaning)
            throw Error(Tr::tr("The winner code “%1” is given two meanings.").arg(code));
    }
    return codes;
}

QString WinnerCode::example() const
{
    return Tr::tr("%Ln row(s). Line %1 is: %2", nullptr, static_cast<int>(rows))
        .arg(QString::number(firstLine), firstRow.join(" | "));
}

WinnerCodesInDoubt::WinnerCodesInDoubt(std::vector<WinnerCode> codes, const QString& file)
    : Error(questionAbout(codes, file))
    , m_codes(std::move(codes))
{
}

std::vector<WinnerCode> WinnerTally::doubts(bool isWhole) const
{
    const auto isNumber = [](const QString& code) {
        return numberIn(code.section(' ', -1)).has_value() && !code.front().isLetter();
    };
    // Once the user has placed one number, the others can't be taken to follow the columns.
    const bool numbersArePlaced = std::ranges::any_of(
        given, [&](const auto& entry) { return entry.second < Winner::Tie && isNumber(entry.first); });
    const bool hasOnlyOnes = isWhole && numbersNeedATwo && !given.contains("0") &&
                             std::ranges::none_of(codes, [&](const auto& entry) {
                                 return entry.first != "1" && isNumber(entry.first);
                             });
    std::vector<WinnerCode> open;
    for (const auto& [code, reading] : codes) {
        if (reading.isInDoubt ||
            ((hasOddNumber || numbersArePlaced || hasOnlyOnes) && !given.contains(code) && isNumber(code)))
            open.push_back(reading);
    }
    return open;
}

std::vector<WinnerCode> WinnerTally::readings() const
{
    std::vector<WinnerCode> all;
    all.reserve(codes.size());
    for (const auto& [code, reading] : codes)
        all.push_back(reading);
    return all;
}

QString describeReadings(const std::vector<WinnerCode>& codes)
{
    QStringList parts;
    for (const WinnerCode& each : codes) {
        const QString rows = QLocale().toString(each.rows);
        if (!each.meaning)
            parts << Tr::tr("a system's name or a response's text as that response (%1)").arg(rows);
        else if (each.column.isEmpty())
            parts << Tr::tr("“%1” as %2 (%3)").arg(each.code, labelOf(*each.meaning), rows);
        else
            parts << Tr::tr("“%1” as %2, %3 (%4)").arg(each.code, labelOf(*each.meaning), each.column, rows);
    }
    return Tr::tr("Read the winner %1.").arg(parts.join("; "));
}

} // namespace secondturn
