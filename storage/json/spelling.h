#pragma once

#include <QString>
#include <optional>

namespace secondturn {

// How people and their programs spell values in a cell.

/** "NaN", "null", "None", "N/A" and the other ways to say that there is no value. */
bool marksNoValue(QStringView text);
/** Only those of them that nobody would write as a word or a name, such as "NaN". */
bool marksNoText(QStringView text);

/** Reads "0.9", "0,9", "90%", "9/10" and "1,234.5". Empty if it is no finite number. */
std::optional<double> numberIn(QString text);
/** "1,500" is 1500 in English and 1.5 in German. */
bool hasAmbiguousComma(const QString& text);

/** "7" for "7.0": one gap in a column of whole numbers makes pandas write them all so. */
QString withoutZeroFraction(QString text);

} // namespace secondturn
