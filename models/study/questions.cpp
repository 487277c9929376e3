#include "models/study/questions.h"

#include "models/common/containers.h"
#include "models/common/error.h"
#include "models/common/tr.h"
#include "models/study/taxonomy.h"
#include <QRegularExpression>

namespace secondturn {

std::span<const Term> termsOf(Subject)
{
    static constexpr Term terms[] = {{"query", QT_TRANSLATE_NOOP("Tr", "The query")},
                                     {"candidate", QT_TRANSLATE_NOOP("Tr", "Each candidate")},
                                     {"task", QT_TRANSLATE_NOOP("Tr", "The whole task")}};
    return terms;
}

std::span<const Term> termsOf(QuestionType)
{
    static constexpr Term terms[] = {{"choice", QT_TRANSLATE_NOOP("Tr", "One option")},
                                     {"choices", QT_TRANSLATE_NOOP("Tr", "Several options")},
                                     {"scale", QT_TRANSLATE_NOOP("Tr", "A point on a scale")},
                                     {"text", QT_TRANSLATE_NOOP("Tr", "Free text")},
                                     {"response", QT_TRANSLATE_NOOP("Tr", "A response for others to play")}};
    return terms;
}

QStringList valuesOf(const Answer& answer)
{
    if (const int* point = std::get_if<int>(&answer))
        return {QString::number(*point)};
    const auto* text = std::get_if<QString>(&answer);
    return text ? QStringList{*text} : std::get<QStringList>(answer);
}

QString textOf(const Answer& answer)
{
    return valuesOf(answer).join("; ");
}

QStringList StudyQuestion::values() const
{
    QStringList all = hasOptions() ? options : QStringList();
    for (int point = min; type == QuestionType::Scale && point <= max; ++point)
        all << QString::number(point);
    return all;
}

std::optional<size_t> StudyQuestion::levelOf(const Answer& answer) const
{
    if (const int* point = std::get_if<int>(&answer);
        point && type == QuestionType::Scale && *point >= min && *point <= max)
        return *point - min;
    if (const auto* option = std::get_if<QString>(&answer);
        option && type == QuestionType::Choice && options.contains(*option))
        return options.indexOf(*option);
    return std::nullopt;
}

bool StudyQuestion::allows(const Answer& answer) const
{
    if (type == QuestionType::Choices) {
        const auto* chosen = std::get_if<QStringList>(&answer);
        return chosen &&
               std::ranges::all_of(*chosen, [this](const QString& each) { return options.contains(each); });
    }
    if (isClosed())
        return levelOf(answer).has_value();
    return std::holds_alternative<QString>(answer) && !textOf(answer).trimmed().isEmpty();
}

void StudyQuestion::toggle(Answers& answers, size_t level) const
{
    if (level >= static_cast<size_t>(values().size()))
        return;
    const QString value = values().at(static_cast<qsizetype>(level));
    QStringList chosen = answers.contains(id) ? valuesOf(answers.at(id)) : QStringList();
    secondturn::toggle(chosen, value);
    chosen.sort();
    if (type == QuestionType::Choices ? chosen.isEmpty() : !chosen.contains(value))
        answers.erase(id);
    else if (type == QuestionType::Choices)
        answers[id] = chosen;
    else
        answers[id] = type == QuestionType::Scale ? Answer(value.toInt()) : Answer(value);
}

void requireSound(const StudyQuestion& question)
{
    constexpr int mostOptions = 20;
    constexpr int mostPoints = 11;
    static const QRegularExpression usableId(R"(\A[\p{L}\p{N}_][\p{L}\p{M}\p{N}_-]{0,63}\z)");
    const auto require = [](bool holds, const char* key, const QString& message) {
        if (!holds)
            throw RecordError(key, message);
    };
    require(question.id.contains(usableId), "id",
            Tr::tr("A question's id is made of up to 64 letters, digits, hyphens and underscores."));
    require(!question.text.trimmed().isEmpty(), "text", Tr::tr("A question needs a text."));
    require(!question.onlyAsking || question.about == Subject::Candidate, "only",
            Tr::tr("Only a question about each candidate can be limited to those that ask."));
    QStringList distinct;
    for (const QString& option : question.options) {
        require(!option.trimmed().isEmpty() && !distinct.contains(option, Qt::CaseInsensitive), "options",
                Tr::tr("The option “%1” is empty, or is listed twice.").arg(option));
        distinct << option;
        require(distinct.size() <= mostOptions, "options",
                Tr::tr("A question can have up to %1 options.").arg(mostOptions));
    }
    require(!question.hasOptions() || distinct.size() > 1, "options",
            Tr::tr("A choice needs at least two options."));
    require(question.type != QuestionType::Scale ||
                (question.min < question.max && question.max - question.min < mostPoints),
            "max", Tr::tr("A scale runs upwards, and has from 2 to %1 points.").arg(mostPoints));
}

QString questionIdFor(const QString& text, const StudyQuestions& others)
{
    QStringList taken;
    std::ranges::transform(others, std::back_inserter(taken), &StudyQuestion::id);
    return uniqueSlug(uniqueSlug(text, {}).section('-', 0, 3).left(40), taken);
}

Answers allowedAnswers(const Answers& answers, const StudyQuestions& questions)
{
    Answers allowed;
    for (const auto& [id, answer] : answers) {
        if (const StudyQuestion* question = findBy(questions, &StudyQuestion::id, id);
            question && question->allows(answer))
            allowed[id] = question->isClosed() ? answer : Answer(textOf(answer).trimmed());
    }
    return allowed;
}

} // namespace secondturn
