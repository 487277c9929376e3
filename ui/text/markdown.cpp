#include "ui/text/markdown.h"

#include "ui/widgets/theme.h"

#include <QRegularExpression>
#include <md4c.h>

namespace secondturn {

namespace {

// While the parser runs, characters that it must not take for markup are swapped for Unicode non-characters.
constexpr char16_t firstStandIn = 0xfde0;
constexpr QStringView shielded = u"*_\\[.)";

QString shield(QString text)
{
    static const QRegularExpression literal(
        R"((?<=[\p{N}\p{Latin})\]])\*{1,2}(?=[\p{N}\p{Latin}(\[]))" // 2*3*4, x**2
        R"(|(?<=__)\w+__(?!\w)|(?<!\w)__(?=\w+__(?!\w)))"           // __init__
        R"(|\\(?![*|`]))"                                           // C:\_x, \(x\)
        R"(|^ {0,3}\[(?=[^\]\n]{1,999}\]:))"                        // [1]: a source
        R"(|^ *(?:> *)*\d{1,9}[.)](?=\s))",                         // lists keep their own numbers
        QRegularExpression::MultilineOption);
    const QString original = text;
    for (const QRegularExpressionMatch& match : literal.globalMatch(original)) {
        for (qsizetype at = match.capturedStart(); at < match.capturedEnd(); ++at) {
            if (const qsizetype index = shielded.indexOf(text[at]); index >= 0)
                text[at] = QChar(static_cast<char16_t>(firstStandIn + index));
        }
    }
    return text;
}

QString unshieldedHtml(const MD_CHAR* utf8, MD_SIZE size)
{
    QString text = QString::fromUtf8(utf8, size);
    for (QChar& character : text) {
        if (const int index = character.unicode() - firstStandIn; index >= 0 && index < shielded.size())
            character = shielded[index];
    }
    return text.toHtmlEscaped();
}

class HtmlWriter
{
public:
    static QString write(const QByteArray& markdown)
    {
        MD_PARSER parser{};
        parser.flags = MD_FLAG_NOHTML | MD_FLAG_TABLES | MD_FLAG_NOINDENTEDCODEBLOCKS;
        parser.enter_block = [](MD_BLOCKTYPE type, void*, void* self) { return of(self).block(type, true); };
        parser.leave_block = [](MD_BLOCKTYPE type, void*, void* self) { return of(self).block(type, false); };
        parser.enter_span = [](MD_SPANTYPE type, void* detail, void* self) {
            return of(self).span(type, detail, true);
        };
        parser.leave_span = [](MD_SPANTYPE type, void* detail, void* self) {
            return of(self).span(type, detail, false);
        };
        parser.text = [](MD_TEXTTYPE type, const MD_CHAR* text, MD_SIZE size, void* self) {
            return of(self).text(type, text, size);
        };
        HtmlWriter writer;
        md_parse(markdown.constData(), static_cast<MD_SIZE>(markdown.size()), &parser, &writer);
        return writer.m_html;
    }

private:
    static HtmlWriter& of(void* self) { return *static_cast<HtmlWriter*>(self); }

    int tag(bool opening, const QString& name, const QString& attributes = {})
    {
        m_html += opening ? '<' + name + ' ' + attributes + '>' : "</" + name + '>';
        return 0;
    }

    static QString codeStyle()
    {
        return QString("font-family:'%1'; white-space:pre-wrap;").arg(monospaceFamily());
    }

    int block(MD_BLOCKTYPE type, bool opening)
    {
        const QString margins = QString("margin-top:%1px; margin-bottom:0;").arg(m_html.isEmpty() ? 0 : 7);
        switch (type) {
        case MD_BLOCK_P: return tag(opening, "p", "style=\"" + margins + '"');
        case MD_BLOCK_H:
            return tag(opening, "p", "style=\"font-weight:600; font-size:large;" + margins + '"');
        case MD_BLOCK_QUOTE:
            return tag(opening, "blockquote",
                       "style=\"margin-left:14px; margin-right:0; font-style:italic\"");
        case MD_BLOCK_UL:
        case MD_BLOCK_OL: return tag(opening, "ul", "style=\"" + margins + '"');
        case MD_BLOCK_LI: return tag(opening, "li");
        case MD_BLOCK_HR: return opening ? tag(true, "hr") : 0;
        case MD_BLOCK_CODE:
            if (!opening && m_html.endsWith('\n'))
                m_html.chop(1);
            return tag(opening, "pre",
                       "style=\"" + codeStyle() + margins + "background-color:" + colors().surface.name() +
                           '"');
        case MD_BLOCK_TABLE:
            return tag(
                opening, "table",
                R"(border=1 cellpadding=3 style="border-collapse:collapse; border-style:solid; border-color:)" +
                    colors().outline.name() + ';' + margins + '"');
        case MD_BLOCK_TR: return tag(opening, "tr");
        case MD_BLOCK_TH: return tag(opening, "th", "align=left");
        case MD_BLOCK_TD: return tag(opening, "td");
        default: return 0;
        }
    }

    int span(MD_SPANTYPE type, void* detail, bool opening)
    {
        switch (type) {
        case MD_SPAN_EM: return tag(opening, "i");
        case MD_SPAN_STRONG: return tag(opening, "b");
        case MD_SPAN_CODE: return tag(opening, "span", "style=\"" + codeStyle() + '"');
        case MD_SPAN_A:
            return target(static_cast<MD_SPAN_A_DETAIL*>(detail)->href,
                          static_cast<MD_SPAN_A_DETAIL*>(detail)->title, "[", opening);
        case MD_SPAN_IMG:
            return target(static_cast<MD_SPAN_IMG_DETAIL*>(detail)->src,
                          static_cast<MD_SPAN_IMG_DETAIL*>(detail)->title, "![", opening);
        default: return 0;
        }
    }

    /** Links and images stay as they were written, with the address in a quieter colour. */
    int target(const MD_ATTRIBUTE& address, const MD_ATTRIBUTE& title, const QString& opener, bool opening)
    {
        const QString quotedTitle =
            title.size > 0 ? " &quot;" + unshieldedHtml(title.text, title.size) + "&quot;" : QString();
        tag(true, "span", "style=\"color:" + colors().muted.name() + '"');
        m_html += opening ? opener : "](" + unshieldedHtml(address.text, address.size) + quotedTitle + ')';
        return tag(false, "span");
    }

    int text(MD_TEXTTYPE type, const MD_CHAR* text, MD_SIZE size)
    {
        m_html += type == MD_TEXT_BR || type == MD_TEXT_SOFTBR ? "<br>" : unshieldedHtml(text, size);
        return 0;
    }

    QString m_html;
};

} // namespace

bool looksLikeMarkdown(const QString& text)
{
    static const QRegularExpression markup(
        R"(^ {0,3}(```|~~~|#{1,6} \S|[-*] \S.*\n *[-*] |\|.*\|\s*\n *\| *:?-)|`[^`\n]+`|(?<![\p{Latin}\p{N}])\*\*\S[^\n]{0,200}?\*\*)",
        QRegularExpression::MultilineOption);
    return text.contains(markup);
}

QString markdownToHtml(const QString& markdown)
{
    return HtmlWriter::write(shield(markdown).toUtf8());
}

} // namespace secondturn
