#pragma once

#include <QString>
#include <vector>

namespace secondturn {

/** A piece of rich text. It can hold no link, image or style, so any of it is safe to show. */
struct MarkdownNode {
    enum class Type {
        Text,
        Break,
        Paragraph,
        Heading,
        Quote,
        List,
        Item,
        Rule,
        CodeBlock,
        Table,
        Row,
        HeaderCell,
        Cell,
        Emphasis,
        Strong,
        Code,
        Quiet
    };

    Type type = Type::Text;
    QString text;
    std::vector<MarkdownNode> children;
};

/** Whether `text` has a heading, list, table, link, code or bold text. Anything else is best shown as it is.
 */
bool looksLikeMarkdown(const QString& text);

/**
 * Reads Markdown so that no word is lost. It keeps HTML as text, line breaks, the numbers of a list, 2*3*4
 * and __init__, and spells out where links and images point.
 */
std::vector<MarkdownNode> parseMarkdown(const QString& markdown);

} // namespace secondturn
