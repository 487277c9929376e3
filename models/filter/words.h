#pragma once

#include <QStringList>

namespace secondturn {

/** Without case or accents, and with typographic apostrophes made plain. */
QString foldedForSearch(const QString& text);

/** Whether `wanted` is found from the start of a word. Both are folded. */
bool containsFromWordStart(const QString& text, const QString& wanted);

/** The text for an index that parts words at ASCII spaces and punctuation, and folds only ASCII. */
QString indexableText(const QString& text);
/** The words that such an index holds for any text that contains `wanted`; of the last, only the start. */
QStringList indexedWordsOf(const QString& wanted);

bool isAscii(QStringView text);
bool isWrittenWithoutSpaces(QChar character);

} // namespace secondturn
