#include "storage/import/mapping/winnerreader.h"

#include "models/common/tr.h"
#include "models/common/unicode.h"
#include "storage/import/mapping/columnside.h"
#include "storage/json/spelling.h"
#include <QRegularExpression>
#include <cmath>
#include <numeric>

namespace secondturn {

namespace {

class WinnerCell
{
public:
    WinnerCell(const Field& cell, const QString& query, const std::vector<Contender>& contenders,
               WinnerTally& tally)
        : m_cell(cell)
        , m_query(query)
        , m_contenders(contenders)
        , m_tally(tally)
        , m_code(plainCode(cell.code()))
        , m_order(contenders.size())
    {
        std::iota(m_order.begin(), m_order.end(), 0);
        for (const Contender& contender : contenders) {
            if (const std::optional<ColumnSide> side = sideOf(contender.column))
                m_sides.push_back(*side);
        }
        if (m_sides.size() == contenders.size())
            std::ranges::stable_sort(m_order, {}, [this](size_t index) { return m_sides[index].number; });
        else
            m_sides.clear();
    }

    RowWinner read()
    {
        if (const auto given = m_tally.given.find(m_code.isEmpty() ? plainCode(m_cell.text()) : m_code);
            given != m_tally.given.end())
            return noted(given->first, given->second);
        if (m_code.isEmpty())
            return {};
        const std::optional<size_t> named = contenderNamed();
        const std::optional<double> number = numberIn(m_code);
        const std::optional<Winner> meaning = number ? meaningOf(*number) : meaningOfWords();
        if (named && (!meaning || contenderAt(*meaning) == named) && !(number && isOdd(*number))) {
            entryFor(WinnerTally::byName);
            return {Winner::First, *named};
        }
        m_tally.hasOddNumber = m_tally.hasOddNumber || (number && isOdd(*number));
        m_tally.numbersNeedATwo = !hasNumberedColumns();
        if (meaning && !named)
            return noted(number && !isOdd(*number) && *number != std::floor(*number) ? fractionCode(*number)
                                                                                     : m_code,
                         *meaning);
        static const QRegularExpression readableOnceExplained(
            "^(true|false|yes|no|y|n|none|win|won|loss|lose|lost)$");
        if (!number && !named && !m_code.contains(readableOnceExplained))
            fail();
        entryFor(m_code).isInDoubt = true;
        return {};
    }

private:
    bool hasNumberedColumns() const
    {
        return !m_sides.empty() && std::ranges::all_of(m_sides, [](const ColumnSide& side) {
            return side.style == ColumnSide::Style::Number;
        });
    }

    /** The place of the column that has this side in its name, or else of the nth. */
    std::optional<Winner> placeOf(const ColumnSide& side) const
    {
        const bool namesSides =
            !m_sides.empty() && m_sides.front().style == side.style && side.style != ColumnSide::Style::Word;
        for (size_t place = 0; place < std::min<size_t>(m_order.size(), static_cast<size_t>(Winner::Tie));
             ++place) {
            if (namesSides ? m_sides[m_order[place]] == side : static_cast<int>(place) + 1 == side.number)
                return static_cast<Winner>(place);
        }
        return std::nullopt;
    }

    std::optional<size_t> contenderAt(Winner meaning) const
    {
        const auto place = static_cast<size_t>(meaning);
        return meaning < Winner::Tie && place < m_order.size() ? std::optional(m_order[place]) : std::nullopt;
    }

    bool isOdd(double number) const { return !meaningOf(number); }

    std::optional<Winner> meaningOf(double number) const
    {
        constexpr double largest = 1000;
        if (std::abs(number) > largest)
            return std::nullopt;
        const auto placeAt = [this](double whole) {
            return placeOf({ColumnSide::Style::Number, static_cast<int>(whole)});
        };
        if (number == std::floor(number))
            return placeAt(number);
        // A judge's probabilities put the preference between the two columns' numbers.
        if (m_order.size() != 2 || !placeAt(std::floor(number)) || !placeAt(std::ceil(number)))
            return std::nullopt;
        return number - std::floor(number) == 0.5 ? Winner::Tie : placeAt(std::round(number));
    }

    /** All that lie on one side of the middle are one code. */
    static QString fractionCode(double number)
    {
        const double middle = std::floor(number) + 0.5;
        return (number < middle ? "< " : number > middle ? "> " : "") + QString::number(middle);
    }

    std::optional<Winner> meaningOfWords() const
    {
        static const QRegularExpression punctuation(R"([^\p{L}\p{N}<>=]+)");
        static const QRegularExpression bothBad(
            "^((tie|draw) )?((both|all) ?(are |responses are )?(equally )?(bad|wrong|poor)|equally bad|neither( is)?( good| one| response)?)$|^(tie|draw) bad$");
        static const QRegularExpression tie(
            "^(tied?|draw|equal|even|=|[ab12] ?= ?[ab12]|(about )?(the )?same|similar|no (preference|difference)|(it s |its )?a tie|both|"
            "((tie|draw) )?(both ?(are )?(equally )?good|equally good|both equal|both are equal)|tie good)$");
        static const QRegularExpression comparison("^([a-h]) ?([<>])[<>]* ?([a-h])$");
        static const QRegularExpression place(
            "^(?:(?:i )?(?:strongly |slightly )?prefer )?(?:the )?(?:(?:model|system|response|candidate|answer|output|option|assistant|completion|choice) ?)?"
            R"((?:([a-h])|(\d{1,3})|(left|first|1st)|(right|second|2nd))(?: (?:one|response|answer))?(?: is| was)?)"
            "(?: (?:much|slightly|somewhat|clearly|significantly|a bit))?(?: (?:better(?: than (?:the )?(?:\\w+ )?\\w+)?|best|wins?|won|preferred))?$");
        const QString words = QString(m_code).replace(punctuation, " ").trimmed();
        const auto letterAt = [this](const QString& letter) {
            return placeOf({ColumnSide::Style::Letter, letter.front().unicode() - 'a' + 1});
        };
        if (words.contains(bothBad))
            return Winner::BothBad;
        if (words.contains(tie))
            return Winner::Tie;
        if (words.isEmpty() || words == "skip" || words == "skipped") // a dash, or a question mark
            return Winner::Blank;
        if (const auto match = comparison.match(words); match.hasMatch() && m_order.size() == 2)
            return letterAt(match.captured(match.captured(2) == ">" ? 1 : 3));
        const auto match = place.match(words);
        if (match.hasCaptured(1))
            return letterAt(match.captured(1));
        if (match.hasCaptured(2))
            return placeOf({ColumnSide::Style::Number, match.captured(2).toInt()});
        if (match.hasMatch() && (m_order.size() == 2 || !words.contains("right")))
            return placeOf({ColumnSide::Style::Word, match.hasCaptured(3) ? 1 : 2});
        return std::nullopt;
    }

    /** The one contender whose system or text the cell repeats. */
    std::optional<size_t> contenderNamed() const
    {
        const QString value = foldedName(m_cell.code());
        const auto only = [this](const auto& fits) {
            const auto found = std::ranges::find_if(m_contenders, fits);
            return std::ranges::count_if(m_contenders, fits) == 1
                       ? std::optional<size_t>(found - m_contenders.begin())
                       : std::nullopt;
        };
        const std::optional<size_t> bySystem = only([&](const Contender& each) {
            const QString words = systemWordsOf(each.column);
            return (!each.system.isEmpty() &&
                    (foldedName(each.system) == value || foldedName(each.system) + '.' == value)) ||
                   (!words.isEmpty() && (words == value || foldedName(each.column) == value));
        });
        // A response may well be "2" or "B", which as a winner is a code.
        if (bySystem || numberIn(m_code) || meaningOfWords())
            return bySystem;
        return only([&](const Contender& each) { return each.text.trimmed() == m_cell.code(); });
    }

    WinnerCode& entryFor(const QString& code)
    {
        constexpr size_t mostCodes = 40;
        const bool isListed = m_tally.codes.size() < mostCodes || m_tally.codes.contains(code);
        WinnerCode& entry = m_tally.codes[isListed ? code : QStringLiteral("…")];
        if (entry.rows++ == 0) {
            entry = {.code = isListed ? code : QStringLiteral("…"),
                     .rows = 1,
                     .firstLine = m_tally.line,
                     .firstRow = {excerpt(m_query, 60)}};
            for (const size_t index : m_order)
                entry.firstRow << excerpt(m_contenders[index].text, 60);
        }
        return entry;
    }

    RowWinner noted(const QString& code, Winner meaning)
    {
        const std::optional<size_t> contender = contenderAt(meaning);
        if (meaning < Winner::Tie && !contender)
            m_cell.fail(Tr::tr("“%1” is set to mean %2, but the row has only %3")
                            .arg(code, labelOf(meaning), QString::number(m_order.size())));
        WinnerCode& entry = entryFor(code);
        entry.meaning = meaning;
        entry.column = contender ? m_contenders[*contender].column : QString();
        return contender ? RowWinner{Winner::First, *contender} : RowWinner{meaning};
    }

    [[noreturn]] void fail() const
    {
        QStringList names{"a", "b", "tie", "both bad"};
        for (const Contender& contender : m_contenders)
            names << contender.system;
        names.removeAll(QString());
        names.removeDuplicates();
        m_cell.failExpecting(
            Tr::tr(
                "one of: %1. If it is a code of your own, say what it means, as in --winner-codes \"%2=tie\"")
                .arg(names.join(", "), excerpt(m_code, 30)));
    }

    const Field& m_cell;
    const QString& m_query;
    const std::vector<Contender>& m_contenders;
    WinnerTally& m_tally;
    QString m_code;
    std::vector<ColumnSide> m_sides; // one for each contender, or none
    std::vector<size_t> m_order;     // the contenders, from the first to the last
};

} // namespace

RowWinner readWinner(const Field& cell, const QString& query, const std::vector<Contender>& contenders,
                     WinnerTally& tally)
{
    return WinnerCell(cell, query, contenders, tally).read();
}

} // namespace secondturn
