#include "models/study/answertext.h"

#include <QRegularExpression>

namespace secondturn {

QString comparableAnswer(const QString& answer)
{
    const QString lower = answer.toLower();
    QString kept(lower.size(), Qt::Uninitialized);
    QChar* const start = kept.data();
    QChar* end = start;
    QChar* word = start;
    const auto dropArticle = [&] {
        if (const QStringView last(word, end);
            last.size() <= 3 && (last == u"a" || last == u"an" || last == u"the"))
            end = word;
    };
    for (const QChar unit : lower) {
        if (unit.isLetterOrNumber() || unit.isSurrogate()) {
            *end++ = unit;
        } else if (unit.unicode() <= ' ' ||
                   unit.unicode() > '~') { // the rest of ASCII is punctuation, and just goes
            dropArticle();
            if (!unit.isSpace())
                *end++ = unit;
            word = end;
        }
    }
    dropArticle();
    kept.truncate(end - start);
    return kept;
}

bool equalsAnAnswer(const QString& text, const QStringList& goldAnswers)
{
    const QString given = comparableAnswer(text);
    return !text.isEmpty() && std::ranges::any_of(goldAnswers, [&](const QString& gold) {
        return comparableAnswer(gold) == given;
    });
}

} // namespace secondturn
