#pragma once

#include "models/common/error.h"
#include "models/study/vocabulary.h"
#include <map>

namespace secondturn {

/** What a value in a winner column says. The first eight are places among the candidates' columns. */
enum class Winner { First, Second, Third, Fourth, Fifth, Sixth, Seventh, Eighth, Tie, BothBad, Blank };
std::span<const Term> termsOf(Winner);

/** What the user says that the codes mean, by their plainCode(). */
using WinnerCodes = std::map<QString, Winner>;

/** A code in lower case, and a number in its shortest spelling. */
QString plainCode(const QString& value);
/** These two throw Error. The second reads "0=first,1=second". */
Winner winnerNamed(const QString& id);
WinnerCodes parseWinnerCodes(const QString& text);

/** One of a file's codes, and how it was read. */
struct WinnerCode {
    QString code;
    std::optional<Winner> meaning; // empty for names of systems, and for a code in doubt
    QString column;                // that the meaning points to
    bool isInDoubt = false;
    qint64 rows = 0;
    qint64 firstLine = 0;
    QStringList firstRow; // its query and its candidates, cut short

    /** Where it first stands, and that row. */
    QString example() const;
    bool operator==(const WinnerCode&) const = default;
};

/** An import that stopped because only the user can say what some codes mean. */
class WinnerCodesInDoubt : public Error
{
public:
    explicit WinnerCodesInDoubt(std::vector<WinnerCode> codes, const QString& file = {});

    const std::vector<WinnerCode>& codes() const { return m_codes; }

private:
    std::vector<WinnerCode> m_codes;
};

/** The codes that a file has shown so far. Whether a 1 means the first or the second rests on all of them. */
struct WinnerTally {
    /** Stands for every value that names the system, or repeats the response. */
    static inline const QString byName = QStringLiteral("(name)");

    WinnerCodes given;
    std::map<QString, WinnerCode> codes;
    qint64 line = 0;              // of the record that is being read
    bool hasOddNumber = false;    // one that is no column's own, such as 0 beside columns 1 and 2
    bool numbersNeedATwo = false; // the columns have none, so a 1 alone could as well count from 0

    /** The codes that can be read in more than one way. `isWhole` says that no more rows will come. */
    std::vector<WinnerCode> doubts(bool isWhole) const;
    std::vector<WinnerCode> readings() const;
};

/** “a” as base_response (3), “tie” as a tie (1) */
QString describeReadings(const std::vector<WinnerCode>& codes);

} // namespace secondturn
