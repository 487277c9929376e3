#include "storage/assistant/thinktags.h"

#include <QRegularExpression>

namespace secondturn {

namespace {

constexpr QStringView openingTag = u"<think>";
constexpr QStringView closingTag = u"</think>";

/** In quotation marks, in brackets, or in Markdown's code. */
bool isQuoted(QStringView before, QStringView after)
{
    const QStringView line = before.mid(before.lastIndexOf('\n') + 1);
    const bool isEnclosed = !before.isEmpty() && !after.isEmpty() &&
                            QStringView(u"\"'“‘„«「([*").contains(before.back()) &&
                            QStringView(u"\"'”’“»」)]*").contains(after.front());
    const bool isIndented = !line.isEmpty() && line.trimmed().isEmpty();
    return isEnclosed || isIndented || before.count(u"```") % 2 == 1 ||
           (line.count('`') % 2 == 1 && !line.endsWith(u"```"));
}

/** Whether a sentence leads up to the tag, or goes on from it. */
bool isPartOfSentence(QStringView before, QStringView after)
{
    constexpr qsizetype near = 40;
    const auto pattern = [](const char* text) {
        return QRegularExpression(text, QRegularExpression::UseUnicodePropertiesOption);
    };
    // These scripts put no space between a word and the tag.
    static const QRegularExpression leadsUp =
        pattern(R"(([:：]\s*|[^.!?。！？\s][ \t]+|(?=\pL)[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}])\z)");
    static const QRegularExpression goesOn = pattern(R"(\A([.,;:!?)。，、]|[ \t]+\p{Ll}))");
    static const QRegularExpression endsInSpace = pattern(R"((\A|\s)\z)");
    static const QRegularExpression staysOnLine = pattern(R"(\A[ \t]+\S)");
    static const QRegularExpression breaksOff = pattern(R"([\pL\pN,]\s*\n\z)");
    static const QRegularExpression resumes = pattern(R"(\A\s*\p{Ll})");
    const QString left = before.right(near).toString();
    const QString right = after.left(near).toString();
    return left.contains(leadsUp) || (left.contains(breaksOff) && right.contains(resumes)) ||
           right.contains(goesOn) || (left.contains(endsInSpace) && right.contains(staysOnLine));
}

} // namespace

qsizetype answerStart(const QString& text, bool reasonedApart)
{
    const bool isOpened = text.startsWith(openingTag);
    const qsizetype first = text.indexOf(closingTag);
    if (first < 0 || (reasonedApart && !isOpened))
        return isOpened ? text.size() : 0;
    constexpr int mostMentions = 100; // each is read from the text's start
    qsizetype at = first;
    for (int mentions = 0; at >= 0 && mentions < mostMentions; ++mentions) {
        const QStringView before = QStringView(text).left(at);
        const QStringView after = QStringView(text).mid(at + closingTag.size());
        const bool isMention =
            isQuoted(before, after) ||
            (!isOpened && (isPartOfSentence(before, after) || before.count(openingTag) > mentions));
        if (!isMention)
            return at + closingTag.size();
        at = text.indexOf(closingTag, at + 1);
    }
    return isOpened ? first + closingTag.size() : 0;
}

bool mayBecomeThinkTag(const QString& text)
{
    return openingTag.startsWith(text);
}

} // namespace secondturn
