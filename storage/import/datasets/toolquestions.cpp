#include "storage/import/datasets/toolquestions.h"

#include "models/common/containers.h"
#include "models/common/tr.h"
#include "models/study/taxonomy.h"
#include "storage/import/mapping/columnguess.h"

#include <QRegularExpression>

namespace secondturn {

namespace {

using Shape = ToolAnswer::Shape;

constexpr qsizetype mostToolOptions = 20;
constexpr int mostToolPoints = 11;

void addSpellingOnce(QStringList& known, const QStringList& more)
{
    for (const QString& value : more) {
        if (known.size() <= mostToolOptions && !known.contains(value, Qt::CaseInsensitive))
            known << value;
    }
}

void widen(StudyQuestion& known, const StudyQuestion& seen)
{
    StudyQuestion wider = known;
    if (known.hasOptions())
        addSpellingOnce(wider.options, seen.options);
    if (known.type == QuestionType::Scale && seen.type == QuestionType::Scale)
        std::tie(wider.min, wider.max) =
            std::pair(std::min(known.min, seen.min), std::max(known.max, seen.max));
    if (wider.options.size() <= mostToolOptions && wider.max - wider.min < mostToolPoints)
        known = wider;
}

} // namespace

void ToolQuestions::survey(const ToolAnswer& answer, const ToolTexts& texts)
{
    Seen* seen = findBy(m_seen, &Seen::name, answer.question);
    if (!seen && m_seen.size() == mostStudyQuestions)
        throw Error(Tr::tr("A study can have up to %1 questions.").arg(mostStudyQuestions));
    seen = seen ? seen : &m_seen.emplace_back(Seen{answer.question});
    seen->shapes.insert(answer.shape);
    addSpellingOnce(seen->values, answer.values);
    seen->takesSeveral = seen->takesSeveral || answer.values.size() > 1;
    ++seen->answers;
    seen->answersAboutResponses += answer.shape != Shape::Text && texts.isAboutResponses(answer);
    seen->listsAllAlways =
        seen->listsAllAlways && answer.values.size() >= std::ssize(texts.labelled.query.candidates);
}

int ToolQuestions::Seen::claimToPreference() const
{
    const auto named = [this](const char* pattern) {
        return name.contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
    };
    const bool isRanking = shapes.contains(Shape::Ranking);
    const bool isAlwaysAbout = answersAboutResponses == answers;
    const bool namesAWinner = named("prefer|^pref|best|better|winner");
    if (named("worse|worst|least|reject|loser"))
        return 0;
    // "1" and "2" may as well be points of a scale.
    if (!isRanking && values.filter(QRegularExpression(R"(^\d+$)")).size() == values.size())
        return isAlwaysAbout && namesAWinner ? 1 : 0;
    // One that mostly names responses is taken too, so that its other answers are asked about.
    if (!isRanking && 2 * answersAboutResponses < answers)
        return 0;
    return 2 + 8 * isAlwaysAbout + 4 * named("overall") + 2 * (namesAWinner || named("overall|rank")) +
           isRanking;
}

std::optional<Ruling> ToolQuestions::rulingOf(ToolAnswer answer, const ToolTexts& texts) const
{
    const Seen* seen = findBy(m_seen, &Seen::name, answer.question);
    answer.mayBeOrdered = answer.mayBeOrdered && seen && seen->listsAllAlways;
    return texts.rulingOf(answer);
}

StudyQuestion ToolQuestions::Seen::question() const
{
    constexpr qsizetype longestOption = 60;
    StudyQuestion made{.id = id, .text = name, .about = Subject::Task, .type = QuestionType::Text};
    if (only(Shape::Number) && values.size() <= mostToolPoints) {
        StudyQuestion scale = made;
        scale.type = QuestionType::Scale;
        bool isWhole = true;
        for (qsizetype i = 0; i < values.size() && isWhole; ++i) {
            const int point = values[i].toShort(&isWhole);
            std::tie(scale.min, scale.max) =
                std::pair(std::min(scale.min, point), std::max(scale.max, point));
        }
        return isWhole && scale.max - scale.min < mostToolPoints ? scale : made;
    }
    if (only(Shape::Choice) && values.size() <= mostToolOptions &&
        std::ranges::all_of(values, [](const QString& value) { return value.size() <= longestOption; })) {
        made.type = takesSeveral ? QuestionType::Choices : QuestionType::Choice;
        made.options = values;
        made.options.sort();
        if (values.size() == 1) // a file shows only the options that someone chose
            made.options << (values.contains("other", Qt::CaseInsensitive) ? "none" : "other");
    }
    return made;
}

bool ToolQuestions::isNote(const ToolAnswer& answer) const
{
    return !isPreference(answer) && answer.values.size() == 1 && answer.shape != Shape::Number &&
           isNamedLike(Target::Note, answer.question);
}

void ToolQuestions::settle(StudyQuestions& questions)
{
    if (const auto best = std::ranges::max_element(m_seen, {}, &Seen::claimToPreference);
        best != m_seen.end() && best->claimToPreference() > 0)
        m_preference = best->name;
    QStringList ids;
    for (Seen& seen : m_seen) {
        ids << (seen.id = uniqueSlug(seen.name.left(60), ids));
        const bool isOnlyNotes = !seen.takesSeveral && !seen.shapes.contains(Shape::Number) &&
                                 isNamedLike(Target::Note, seen.name);
        if (seen.name == m_preference || isOnlyNotes)
            continue;
        if (StudyQuestion* known = findBy(questions, &StudyQuestion::id, seen.id))
            widen(*known, seen.question());
        else
            questions.push_back(seen.question());
    }
}

std::pair<QString, Answer> ToolQuestions::answerOf(const ToolAnswer& answer,
                                                   const StudyQuestions& questions) const
{
    const Seen* seen = findBy(m_seen, &Seen::name, answer.question);
    const StudyQuestion* question = seen ? findBy(questions, &StudyQuestion::id, seen->id) : nullptr;
    QStringList values = answer.values;
    for (QString& value : values) {
        for (const QString& option : question ? question->options : QStringList())
            value = option.compare(value, Qt::CaseInsensitive) == 0 ? option : value;
    }
    Answer given = values.join(answer.shape == Shape::Ranking ? " > " : "; ");
    if (question && question->type == QuestionType::Scale && answer.shape == Shape::Number)
        given = values.front().toInt();
    values.sort();
    values.removeDuplicates();
    if (question && question->type == QuestionType::Choices)
        given = values;
    if (!question || question->about != Subject::Task || question->type == QuestionType::Response ||
        !question->allows(given))
        throw RecordError(
            answer.question,
            Tr::tr(
                "the study has a question of this name, which doesn't take the answer “%1”. Import the files together, or into a new study")
                .arg(textOf(given)));
    return {question->id, given};
}

} // namespace secondturn
