#include "models/report/markdown.h"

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

QString unshielded(const MD_CHAR* utf8, MD_SIZE size)
{
    QString text = QString::fromUtf8(utf8, size);
    for (QChar& character : text) {
        if (const int index = character.unicode() - firstStandIn; index >= 0 && index < shielded.size())
            character = shielded[index];
    }
    return text;
}

class TreeBuilder
{
public:
    static std::vector<MarkdownNode> read(const QByteArray& markdown)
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
            const bool isBreak = type == MD_TEXT_BR || type == MD_TEXT_SOFTBR;
            return of(self).add(isBreak ? MarkdownNode{Type::Break}
                                        : MarkdownNode{Type::Text, unshielded(text, size)});
        };
        TreeBuilder builder;
        md_parse(markdown.constData(), static_cast<MD_SIZE>(markdown.size()), &parser, &builder);
        return std::move(builder.m_open.front().children);
    }

private:
    using Type = MarkdownNode::Type;

    static TreeBuilder& of(void* self) { return *static_cast<TreeBuilder*>(self); }

    int add(MarkdownNode node)
    {
        m_open.back().children.push_back(std::move(node));
        return 0;
    }

    int nest(Type type, bool opening)
    {
        constexpr size_t deepest = 24; // deeper text is kept, but not nested further
        if (opening && m_open.size() < deepest) {
            m_open.push_back({type});
            return 0;
        }
        if (opening || m_tooDeep > 0) {
            m_tooDeep += opening ? 1 : -1;
            return 0;
        }
        MarkdownNode done = std::move(m_open.back());
        m_open.pop_back();
        if (type == Type::CodeBlock && !done.children.empty() && done.children.back().text.endsWith('\n'))
            done.children.back().text.chop(1);
        return add(std::move(done));
    }

    int block(MD_BLOCKTYPE type, bool opening)
    {
        static const std::map<MD_BLOCKTYPE, Type> types{
            {MD_BLOCK_P, Type::Paragraph}, {MD_BLOCK_H, Type::Heading},      {MD_BLOCK_QUOTE, Type::Quote},
            {MD_BLOCK_UL, Type::List},     {MD_BLOCK_OL, Type::List},        {MD_BLOCK_LI, Type::Item},
            {MD_BLOCK_HR, Type::Rule},     {MD_BLOCK_CODE, Type::CodeBlock}, {MD_BLOCK_TABLE, Type::Table},
            {MD_BLOCK_TR, Type::Row},      {MD_BLOCK_TH, Type::HeaderCell},  {MD_BLOCK_TD, Type::Cell}};
        return types.contains(type) ? nest(types.at(type), opening) : 0;
    }

    int span(MD_SPANTYPE type, void* detail, bool opening)
    {
        switch (type) {
        case MD_SPAN_EM: return nest(Type::Emphasis, opening);
        case MD_SPAN_STRONG: return nest(Type::Strong, opening);
        case MD_SPAN_CODE: return nest(Type::Code, opening);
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
            title.size > 0 ? " \"" + unshielded(title.text, title.size) + '"' : QString();
        const QString text =
            opening ? opener : "](" + unshielded(address.text, address.size) + quotedTitle + ')';
        return add({Type::Quiet, {}, {{Type::Text, text}}});
    }

    std::vector<MarkdownNode> m_open{1};
    int m_tooDeep = 0;
};

} // namespace

bool looksLikeMarkdown(const QString& text)
{
    static const QRegularExpression markup(
        R"(^ {0,3}(```|~~~|#{1,6} \S|[-*] \S.*\n *[-*] |\|.*\|\s*\n *\| *:?-)|`[^`\n]+`|(?<![\p{Latin}\p{N}])\*\*\S[^\n]{0,200}?\*\*)",
        QRegularExpression::MultilineOption);
    return text.contains(markup);
}

std::vector<MarkdownNode> parseMarkdown(const QString& markdown)
{
    return TreeBuilder::read(shield(markdown).toUtf8());
}

} // namespace secondturn
