#include "models/study/answertext.h"

#include <QRegularExpression>

namespace secondturn {

QString comparableAnswer(const QString& answer)
{
    static const QRegularExpression punctuation("[[:punct:]]");
    static const QRegularExpression articlesAndSpace(R"(\b(a|an|the)\b|\s)",
                                                     QRegularExpression::UseUnicodePropertiesOption);
    return answer.toLower().remove(punctuation).remove(articlesAndSpace);
}

bool equalsAnAnswer(const QString& text, const QStringList& goldAnswers)
{
    const QString given = comparableAnswer(text);
    return !text.isEmpty() && std::ranges::any_of(goldAnswers, [&](const QString& gold) {
        return comparableAnswer(gold) == given;
    });
}

} // namespace secondturn
