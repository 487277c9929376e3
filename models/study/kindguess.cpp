#include "models/study/kindguess.h"

#include <QRegularExpression>

namespace secondturn {

namespace {

QRegularExpression phrases(const char* alternatives)
{
    return QRegularExpression(QString::fromUtf8(alternatives), QRegularExpression::CaseInsensitiveOption);
}

bool isQuestion(const QString& sentence)
{
    static const auto mark = phrases(R"([?？؟]["'”’)*_]*$)");
    static const auto request =
        phrases(R"(^(please|kindly) (specify|clarify|provide|tell|describe|give|let me know (which|what))\b|)"
                R"(^(do|did) you (mean|want)\b|^(can|could) you (please )?(provide|specify|clarify|tell)\b)");
    // As people type into a search box: the order of a question, with no mark at its end.
    static const auto unmarked = phrases(
        R"(^((do|did|are|were|would|will|can|could|have|should) (you|i)|(is|are|was|does) (there|it|this|that|your)|)"
        R"((what|which|where|when|who|why|how)\b.{0,60}\b(do|did|are|would|will|can) you|which one)\b.*[^.!:]$)");
    static const auto courtesy =
        phrases(R"(anything else|(does|did) (that|this) (help|make sense|answer)|)"
                R"((would you like|do you want|shall i|want me).{0,24}\b(more|further|another|explain)\b|)"
                R"(any (other|more|further) questions)");
    return (sentence.contains(mark) || sentence.contains(request) || sentence.contains(unmarked)) &&
           !sentence.contains(courtesy);
}

} // namespace

Kind guessKind(const Candidate& candidate)
{
    static const auto sentenceEnd = phrases(R"((?<=[.!?؟])\s+|(?<=[。！？])|\n+)");
    static const auto generic =
        phrases(R"(^\W*((could|can|would) you )?(please )?(be more specific|clarify|elaborate|rephrase|)"
                R"((give|provide)( me)?( some)? more (details?|information|context)|what do you mean))"
                R"(( (that|this|your (question|request)))?(,? please)?\W*$)");
    static const auto refusal =
        phrases(R"(^(sorry|i['’]m sorry|i apologi[sz]e)?,? ?(but )?i (can['’]?t|cannot|won['’]t|am unable))");
    constexpr qsizetype charactersRead = 4000;

    if (!candidate.toolCalls.empty())
        return Kind::Tool;
    const QString text = candidate.text.left(charactersRead).trimmed();
    QStringList questions;
    qsizetype asking = 0;
    for (const QString& sentence : text.split(sentenceEnd, Qt::SkipEmptyParts)) {
        if (isQuestion(sentence)) {
            questions << sentence;
            asking += sentence.size();
        }
    }
    // A question at the end of a long answer doesn't make it a clarifying one.
    if (!questions.isEmpty() && asking * 5 >= text.size())
        return questions.size() == 1 && questions.front().contains(generic) ? Kind::Generic : Kind::Clarify;
    return text.contains(refusal) ? Kind::Refuse : Kind::Answer;
}

} // namespace secondturn
