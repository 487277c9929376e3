// Potato's JSON Lines export, whose texts are in the file that Potato was given.

#include "models/common/tr.h"
#include "storage/import/datasets/toollabels.h"

#include <QSet>

namespace secondturn {

namespace {

struct PotatoSurvey {
    QHash<QString, QString> inputs; // as JSON, by id
    QSet<QString> scalesAroundZero;
};

PotatoSurvey surveyPotato(const FileContext& file)
{
    PotatoSurvey survey;
    for (const QString& path : file.companions) {
        file.eachRecordOf(path, [&](const Field& input) {
            const QString id = (input.has("id") ? input["id"] : input["instance_id"]).code();
            if (id.isEmpty() || (input["labels"].isObject() && input.has("user_id")))
                return;
            if (survey.inputs.value(id, input.opaque().text) != input.opaque().text)
                throw Error(
                    Tr::tr(
                        "the other files have different records with the id “%1”. Import each with its own input")
                        .arg(id));
            survey.inputs.insert(id, input.opaque().text);
        });
    }
    if (survey.inputs.isEmpty())
        throw Error(Tr::tr(
            "it holds Potato's labels, but not the texts. Import it together with the data file that Potato was given"));
    file.eachRecordOf(file.path, [&](const Field& record) {
        for (const auto& [scheme, given] : record["labels"].members()) {
            if (given.isObject() && given["scale_value"].number().value_or(0) < 0)
                survey.scalesAroundZero.insert(scheme);
        }
    });
    return survey;
}

bool comparesOnSeveralDimensions(const Field& inputs)
{
    return inputs.isObject() && inputs.size() > 1 &&
           std::ranges::all_of(inputs.members(), [](const auto& member) {
               return member.second.isText() && QStringList{"A", "B", "tie"}.contains(member.second.text());
           });
}

/** A scheme's labels are a map from each input's name to its value. */
std::optional<ToolAnswer> potatoAnswer(const QString& scheme, const Field& inputs, const PotatoSurvey& survey)
{
    using Shape = ToolAnswer::Shape;
    if (!inputs.isObject())
        return toolAnswerIn(scheme, inputs);
    if (inputs.has("rank_order") || inputs.has("selection")) {
        const QStringList order =
            (inputs["rank_order"].text() + inputs["selection"].text()).split(',', Qt::SkipEmptyParts);
        return order.isEmpty() ? std::nullopt : std::optional(ToolAnswer{scheme, Shape::Ranking, order});
    }
    if (inputs.has("scale_value") &&
        !survey.scalesAroundZero.contains(scheme)) // only the user knows its middle
        return ToolAnswer{scheme, Shape::Ranking, {"scale " + inputs["scale_value"].code()}};
    if (const std::optional<double> lean = inputs["scale_value"].number()) // below 0 for A
        return ToolAnswer{scheme, Shape::Ranking, {*lean < 0 ? "A" : *lean > 0 ? "B" : "tie"}};
    if (inputs.has("text_box")) {
        const QString text = inputs["text_box"].text().trimmed();
        return text.isEmpty() ? std::nullopt : std::optional(ToolAnswer{scheme, Shape::Text, {text}});
    }
    if (inputs.size() == 1 &&
        !QStringList{"true", "on"}.contains(inputs.members().front().second.text(), Qt::CaseInsensitive))
        return toolAnswerIn(scheme, inputs.members().front().second);
    ToolAnswer ticked{scheme};
    for (const auto& [name, value] : inputs.members()) {
        const QString text = value.text();
        if (QStringList{"true", "on", name}.contains(text, Qt::CaseInsensitive))
            ticked.values << name;
        else if (!text.isEmpty() && text.compare("false", Qt::CaseInsensitive) != 0)
            ticked.values << name + ": " + text;
    }
    return ticked.values.isEmpty() ? std::nullopt : std::optional(ticked);
}

ToolItem readPotatoLabel(const Field& record, FileContext& file)
{
    const PotatoSurvey& survey = file.remembered([&] { return surveyPotato(file); });
    const QHash<QString, QString>& inputs = survey.inputs;
    const QString id = record["instance_id"].code();
    if (!inputs.contains(id))
        record["instance_id"].fail(Tr::tr("the other files have no record with the id “%1”").arg(id));
    const Field origin = record["annotator_origin"];
    const QString kind = origin.isObject() ? origin["kind"].code() : origin.code();
    ToolLabel label{
        {record["user_id"].code(), kind.isEmpty() || kind == "human" ? file.labelsBy : AnnotatorKind::Model}};
    for (const auto& [scheme, given] : record["labels"].members()) {
        if (comparesOnSeveralDimensions(given)) {
            for (const auto& [dimension, side] : given.members())
                label.answers.push_back({scheme + ' ' + dimension, ToolAnswer::Shape::Choice, {side.text()}});
        } else if (std::optional<ToolAnswer> answer = potatoAnswer(scheme, given, survey)) {
            label.answers.push_back(std::move(*answer));
        }
    }
    return {id, Document::parse(inputs.value(id)), {label}};
}

} // namespace

Format potatoFormat()
{
    Format format = toolFormat("potato", having({"instance_id", "user_id", "labels"}), readPotatoLabel);
    format.looksUp = [](const QString&) { return true; };
    return format;
}

} // namespace secondturn
