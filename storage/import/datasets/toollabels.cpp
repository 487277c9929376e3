#include "storage/import/datasets/toollabels.h"

#include "models/common/tr.h"
#include "storage/import/datasets/building.h"
#include "storage/import/datasets/toolquestions.h"
#include "storage/json/columns.h"
#include "storage/json/spelling.h"

#include <nlohmann/json.hpp>

namespace secondturn {

namespace {

using ItemReader = std::function<ToolItem(const Field&, FileContext&)>;

struct ToolFile {
    FileContext reader; // whose memory is the item reader's
    ToolQuestions questions;
};

ToolFile surveyTool(FileContext& file, const ItemReader& readItem)
{
    ToolFile tool{file};
    file.eachRecordOf(file.path, [&](const Field& record) {
        const ToolItem item = readItem(record, tool.reader);
        const ToolTexts texts(item, tool.reader);
        for (const ToolLabel& label : item.labels) {
            for (const ToolAnswer& answer : label.answers)
                tool.questions.survey(answer, texts);
        }
    });
    tool.questions.settle(file.questions);
    file.notice(
        tool.questions.preference()
            ? Tr::tr("The rankings were read from the question “%1”.").arg(*tool.questions.preference())
            : Tr::tr(
                  "No question says which response is better, so no ranking was read. If the responses weren't found, name their fields (--map candidate=FIELD)."));
    tool.reader.tallies.clear();
    return tool;
}

void addToolLabel(const ToolLabel& label, ToolTexts& texts, const ToolQuestions& questions, FileContext& file)
{
    Ruling ruling;
    QStringList notes;
    Answers answers;
    for (const ToolAnswer& answer : label.answers) {
        if (questions.isPreference(answer))
            ruling = questions.rulingOf(answer, texts).value_or(Ruling());
        else if (questions.isNote(answer))
            notes << answer.values;
        else
            answers.insert(questions.answerOf(answer, file.questions));
    }
    ruling.note = notes.join('\n');
    if (ruling.ranks.empty() && answers.empty() && notes.isEmpty())
        return file.count(Tr::tr("Labels that hold no answer, and were left out: %L1."));
    addJudgment(texts.labelled, label.annotator.name.isEmpty() ? file.labeller() : label.annotator, {},
                ruling);
    Judgment& judgment = texts.labelled.judgments.back();
    judgment.answers = answers;
    judgment.seconds = label.seconds >= 0.0 ? label.seconds : std::nullopt;
    judgment.revision = {derivedUuid({toText(judgment.revision.uuid), toColumn(answers), toText(label.time),
                                      QString::number(label.seconds.value_or(0))}),
                         {},
                         label.time};
}

} // namespace

std::optional<ToolAnswer> toolAnswerIn(const QString& question, const Field& value)
{
    if (value.isObject() || (value.isList() && value.size() > 0 && value.items().front().isObject()))
        return ToolAnswer{question, ToolAnswer::Shape::Text, {value.opaque().text}};
    ToolAnswer answer{question};
    for (const QString& text : value.texts()) {
        if (!text.trimmed().isEmpty())
            answer.values << text.trimmed();
    }
    if (answer.values.isEmpty())
        return std::nullopt;
    if (bool isNumber = false;
        answer.values.front().toDouble(&isNumber), isNumber && answer.values.size() == 1)
        answer = {question, ToolAnswer::Shape::Number, {withoutZeroFraction(answer.values.front())}};
    return answer;
}

Document fieldsFrom(std::initializer_list<Field> objects, const QStringList& except)
{
    Json fields = Json::object();
    for (const Field& object : objects) {
        for (const auto& [name, value] : object.members()) {
            if (!except.contains(name) && !fields.contains(name.toStdString()))
                fields[name.toStdString()] =
                    value.exists() ? Document::parse(value.opaque().text).value() : Json();
        }
    }
    return Document(std::move(fields));
}

Format toolFormat(const QString& id, std::function<size_t(const Field&)> fit, const ItemReader& readItem)
{
    const auto read = [readItem](const Field& record, FileContext& file) -> std::optional<LabelledQuery> {
        ToolFile& tool = file.remembered([&] { return surveyTool(file, readItem); });
        const ToolItem item = readItem(record, tool.reader);
        for (const auto& [notice, count] : std::exchange(tool.reader.tallies, {}))
            file.tallies[notice] += count;
        ToolTexts texts(item, file);
        for (const ToolLabel& label : item.labels)
            addToolLabel(label, texts, tool.questions, file);
        return std::move(texts.labelled);
    };
    return {.id = id, .fit = std::move(fit), .read = read, .takesMapping = true};
}

} // namespace secondturn
