#pragma once

#include <QStringList>

namespace secondturn {

/** Stored offsets count code points; QString counts UTF-16 units. These convert. */
qsizetype codePointCount(QStringView text);
qsizetype utf16Offset(QStringView text, qsizetype codePoints);

/** Moves `offset` back if it would split a surrogate pair. */
qsizetype wholeCharacterOffset(QStringView text, qsizetype offset);

/** What is left of a name without its letter case, its spacing, and the way that its accents are encoded. */
QString foldedName(const QString& name);

/** The one of `names` that the fewest keystrokes would turn `typed` into; empty if there are none. */
QString nearestName(const QString& typed, const QStringList& names);

/** The start of `text` on one line, for messages and lists. */
QString excerpt(const QString& text, qsizetype maxLength = 80);

/** The names in a list that was typed with commas. */
QStringList namesIn(const QString& typed);

} // namespace secondturn
