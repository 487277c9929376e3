#pragma once

#include <QString>

namespace secondturn {

/** Whether `text` has a heading, list, table, link, code or bold text. Anything else is best shown as it is.
 */
bool looksLikeMarkdown(const QString& text);

/**
 * Markdown as rich text in which no word is lost and nothing can load. Unlike Qt's own reader it keeps
 * HTML as text, line breaks, the numbers of a list, 2*3*4 and __init__, and spells out where links and
 * images point.
 */
QString markdownToHtml(const QString& markdown);

} // namespace secondturn
