#include "models/study/kindguess.h"

#include "models/study/questionwords.h"
#include <QRegularExpression>

namespace secondturn {

namespace {

bool hasQuestionMark(const QString& sentence)
{
    // Greek asks with what looks like a semicolon, and Armenian sets its mark over the word that asks.
    static const QRegularExpression mark(
        R"(([?？؟⁇⁈⁉‽፧\x{37e}][!！]*|\p{Greek}{2}[^\p{L}]{0,12};)["'”’»」』）)*_\s\p{So}\x{fe0f}]*$|՞)");
    return sentence.contains(mark);
}

} // namespace

Kind guessKind(const Candidate& candidate)
{
    static const QRegularExpression sentenceEnd(
        R"((?<=[.!?؟։।۔።፧\x{37e}]|\p{Greek};|ครับ|ค่ะ|คะ)\s+|(?<=[。！？])|(?<=\p{Han}[!?])|\n+)");
    constexpr qsizetype charactersRead = 4000;

    if (!candidate.toolCalls.empty())
        return Kind::Tool;
    const QString text = candidate.text.left(charactersRead).trimmed();
    QStringList questions;
    qsizetype asking = 0;
    bool hasAnswered = false;
    for (const QString& sentence : text.split(sentenceEnd, Qt::SkipEmptyParts)) {
        const bool isQuestion = hasQuestionMark(sentence) || asksWithoutAMark(sentence);
        hasAnswered = hasAnswered || !isQuestion;
        // With no answer to round off, "Any other symptoms?" is a real question.
        if (isQuestion && !(hasAnswered && isCourtesy(sentence))) {
            questions << sentence;
            asking += sentence.size();
        }
    }
    // A question at the end of a long answer doesn't make it a clarifying one.
    if (!questions.isEmpty() && asking * 5 >= text.size())
        return questions.size() == 1 && isGenericQuestion(questions.front()) ? Kind::Generic : Kind::Clarify;
    return beginsWithRefusal(text) ? Kind::Refuse : Kind::Answer;
}

} // namespace secondturn
