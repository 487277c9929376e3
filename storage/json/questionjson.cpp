#include "storage/json/questionjson.h"

#include "models/common/containers.h"
#include "models/common/error.h"
#include "models/common/tr.h"
#include "models/common/unicode.h"
#include "storage/json/playjson.h"
#include <nlohmann/json.hpp>

namespace secondturn {

namespace {

/** The option as the study spells it. */
QString optionIn(const Field& field, const StudyQuestion& question)
{
    const QString given = foldedName(field.text());
    if (question.options.contains(field.text()))
        return field.text();
    for (const QString& option : question.options) {
        if (foldedName(option) == given)
            return option;
    }
    field.failExpecting(question.options.join(", "));
}

} // namespace

void refuseUnknownKeys(const Field& object, const QStringList& known)
{
    for (const auto& [name, member] : object.members()) {
        const std::string spelt = name.toStdString();
        if (std::ranges::none_of(known,
                                 [&](const QString& key) { return isSameName(key.toStdString(), spelt); }))
            member.fail(Tr::tr("there is no such key. The nearest is “%1”, and the keys are: %2")
                            .arg(nearestName(name, known), known.join(", ")));
    }
}

Json toJson(const StudyQuestion& question)
{
    Json json{{"id", toJson(question.id)},
              {"text", toJson(question.text)},
              {"about", toJson(idOf(question.about))},
              {"type", toJson(idOf(question.type))}};
    if (question.onlyAsking)
        json["only"] = "asking";
    if (question.hasOptions())
        json["options"] = toJson(question.options);
    if (question.type == QuestionType::Choice)
        json["ordered"] = question.ordered;
    if (question.type == QuestionType::Scale) {
        json.update({{"min", question.min}, {"max", question.max}});
        putIfSet(json, "min_label", question.minLabel);
        putIfSet(json, "max_label", question.maxLabel);
    }
    json["required"] = question.required;
    putIfSet(json, "retired", question.retired);
    return json;
}

StudyQuestion readQuestion(const Field& field)
{
    constexpr int farthest = 1000;
    refuseUnknownKeys(field, {"id", "text", "about", "type", "only", "options", "ordered", "min", "max",
                              "min_label", "max_label", "required", "retired"});
    const auto term = [&]<typename Enum>(const char* key, Enum) {
        const std::optional<Enum> value = field[key].term<Enum>();
        if (!value)
            field[key].failExpecting(idsOf<Enum>().join(", "));
        return *value;
    };
    StudyQuestion question{.id = field["id"].requiredText().trimmed(),
                           .text = field["text"].requiredText().trimmed(),
                           .about = term("about", Subject()),
                           .type = term("type", QuestionType()),
                           .required = field["required"].boolean().value_or(false),
                           .onlyAsking = field["only"].exists(),
                           .retired = field["retired"].boolean().value_or(false)};
    if (question.onlyAsking && field["only"].text().trimmed().toLower() != "asking")
        field["only"].failExpecting("asking");
    if (!question.hasOptions() && field["options"].size() > 0)
        field["options"].fail(Tr::tr("only the types choice and choices have options"));
    for (const Field& option : field["options"].items())
        question.options << option.text().trimmed();
    question.ordered = question.type == QuestionType::Choice && field["ordered"].boolean().value_or(false);
    if (question.type == QuestionType::Scale) {
        question.min = field["min"].integer(-farthest, farthest).value_or(question.min);
        question.max = field["max"].integer(-farthest, farthest).value_or(question.max);
        question.minLabel = field["min_label"].text().trimmed();
        question.maxLabel = field["max_label"].text().trimmed();
    }
    try {
        requireSound(question);
    } catch (const RecordError& error) {
        field[error.field().toStdString()].fail(messageOf(error));
    }
    return question;
}

StudyQuestions readQuestions(const Field& list)
{
    if (list.size() > mostStudyQuestions)
        list.fail(Tr::tr("A study can have up to %1 questions.").arg(mostStudyQuestions));
    StudyQuestions questions;
    for (const Field& field : list.items()) {
        StudyQuestion question = readQuestion(field);
        if (findBy(questions, &StudyQuestion::id, question.id))
            field["id"].fail(Tr::tr("the id “%1” is used twice").arg(question.id));
        questions.push_back(std::move(question));
    }
    return questions;
}

Json toJson(const Answers& answers)
{
    Json json = Json::object();
    for (const auto& [id, answer] : answers) {
        const int* point = std::get_if<int>(&answer);
        json[id.toStdString()] = point                                     ? Json(*point)
                                 : std::holds_alternative<QString>(answer) ? toJson(textOf(answer))
                                                                           : toJson(valuesOf(answer));
    }
    return json;
}

Answers storedAnswers(const Field& object)
{
    Answers answers;
    for (const auto& [id, value] : object.members())
        answers[id] = value.isList()   ? Answer(value.texts())
                      : value.isText() ? Answer(value.text())
                                       : Answer(value.text().toInt());
    return answers;
}

std::optional<Answer> readAnswer(const Field& field, const StudyQuestion& question)
{
    if (!field.exists() || (field.isText() && field.text().trimmed().isEmpty()))
        return std::nullopt;
    switch (question.type) {
    case QuestionType::Choice: return optionIn(field, question);
    case QuestionType::Scale: return field.integer(question.min, question.max);
    case QuestionType::Choices: break;
    default: return field.text().trimmed();
    }
    QStringList chosen;
    for (const Field& item : field.isList() ? field.items() : std::vector{field})
        chosen << optionIn(item, question);
    chosen.removeDuplicates();
    chosen.sort();
    return chosen;
}

} // namespace secondturn
