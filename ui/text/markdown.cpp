#include "ui/text/markdown.h"

#include "ui/widgets/theme.h"

namespace secondturn {

namespace {

/** The name of its element, and that element's attributes. */
std::pair<QString, QString> elementOf(MarkdownNode::Type type, bool isFirst)
{
    using Type = MarkdownNode::Type;
    const auto style = [](const QString& rules) { return "style=\"" + rules + '"'; };
    const QString margins = QString("margin-top:%1px; margin-bottom:0;").arg(isFirst ? 0 : 7);
    const QString code = QString("font-family:'%1'; white-space:pre-wrap;").arg(monospaceFamily());
    switch (type) {
    case Type::Paragraph: return {"p", style(margins)};
    case Type::Heading: return {"p", style("font-weight:600; font-size:large;" + margins)};
    case Type::Quote: return {"blockquote", style("margin-left:14px; margin-right:0; font-style:italic")};
    case Type::List: return {"ul", style(margins)};
    case Type::Item: return {"li", {}};
    case Type::CodeBlock:
        return {"pre", style(code + margins + "background-color:" + colors().surface.name())};
    case Type::Table:
        return {"table", "border=1 cellpadding=3 " +
                             style("border-collapse:collapse; border-style:solid; border-color:" +
                                   colors().outline.name() + ';' + margins)};
    case Type::Row: return {"tr", {}};
    case Type::HeaderCell: return {"th", "align=left"};
    case Type::Cell: return {"td", {}};
    case Type::Emphasis: return {"i", {}};
    case Type::Strong: return {"b", {}};
    case Type::Code: return {"span", style(code)};
    default: return {"span", style("color:" + colors().muted.name())};
    }
}

void appendHtml(QString& html, const std::vector<MarkdownNode>& nodes)
{
    using Type = MarkdownNode::Type;
    for (const MarkdownNode& node : nodes) {
        if (node.type == Type::Text || node.type == Type::Break || node.type == Type::Rule) {
            html += node.type == Type::Text    ? node.text.toHtmlEscaped()
                    : node.type == Type::Break ? "<br>"
                                               : "<hr>";
            continue;
        }
        const auto [name, attributes] = elementOf(node.type, html.isEmpty());
        html += '<' + name + ' ' + attributes + '>';
        appendHtml(html, node.children);
        html += "</" + name + '>';
    }
}

} // namespace

QString markdownToHtml(const QString& markdown)
{
    QString html;
    appendHtml(html, parseMarkdown(markdown));
    return html;
}

} // namespace secondturn
