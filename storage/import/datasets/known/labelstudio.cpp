// Label Studio's JSON export.

#include "models/common/tr.h"
#include "storage/import/datasets/toollabels.h"

namespace secondturn {

namespace {

/** A Ranker has one list, or buckets whose names only the project explains. "_" holds what was put into none.
 */
ToolAnswer rankerAnswer(const QString& question, const Field& ranker, const FileContext& file)
{
    ToolAnswer answer{question, ToolAnswer::Shape::Ranking};
    QStringList buckets = ranker.isObject() ? ranker.namesOtherThan({}) : QStringList();
    if (buckets.isEmpty() || buckets == QStringList{question} || buckets == QStringList{"_"}) {
        answer.values = (buckets.isEmpty() ? ranker : ranker.members().front().second).texts();
        return answer;
    }
    buckets.removeAll("_");
    const auto given = file.options->settled.find(Doubt::BestBucket);
    if (given != file.options->settled.end() && file.timesSeen.contains(given->second.toLower()))
        buckets << given->second; // this label put nothing there
    const QString best = file.settle(
        Doubt::BestBucket, buckets,
        Tr::tr("its Ranker has buckets, and the file doesn't say which holds the best responses."));
    answer.values = ranker[best.toStdString()].texts();
    for (int place = 1; place <= answer.values.size(); ++place)
        answer.ranks.push_back(place);
    return answer;
}

std::optional<ToolAnswer> studioAnswer(const Field& result, FileContext& file)
{
    const QString question = result["from_name"].text();
    const Field value = result["value"];
    if (value.has("start") || value.has("x") || !value.isObject()) {
        file.count(Tr::tr("Marked regions and relations, which were left out: %L1."));
        return std::nullopt;
    }
    std::optional<ToolAnswer> answer;
    if (value.has("ranker")) {
        for (const QString& bucket :
             value["ranker"].isObject() ? value["ranker"].namesOtherThan({}) : QStringList())
            file.timesSeen[bucket.toLower()] = 1;
        answer = rankerAnswer(question, value["ranker"], file);
    } else if (value.has("selected")) {
        const QString side = value["selected"].text();
        answer = {question, ToolAnswer::Shape::Ranking,
                  side == "none" ? QStringList() : value["selected"].texts()};
    } else if (value.has("taxonomy")) {
        answer = {question};
        for (const Field& path : value["taxonomy"].items())
            answer->values << path.texts().join(" / ");
    } else if (value.size() > 0) {
        answer = toolAnswerIn(question, value.size() == 1 ? value.members().front().second : value);
        if (answer && value.has("text"))
            answer->shape = ToolAnswer::Shape::Text;
    }
    return answer && !answer->values.isEmpty() ? answer : std::nullopt;
}

ToolLabel studioLabel(const Field& annotation, Annotator annotator, FileContext& file)
{
    ToolLabel label{
        std::move(annotator),
        {},
        timeFromText(
            (annotation["updated_at"].exists() ? annotation["updated_at"] : annotation["created_at"]).text()),
        annotation["lead_time"].number()};
    for (const Field& result : annotation["result"].items()) {
        if (std::optional<ToolAnswer> answer = studioAnswer(result, file))
            label.answers.push_back(std::move(*answer));
    }
    return label;
}

QString studioUser(const Field& user)
{
    if (user.isObject())
        return user["email"].code().isEmpty() ? studioUser(user["id"]) : user["email"].code();
    return user.exists() ? "label-studio-" + user.code() : QString();
}

ToolItem readStudioTask(const Field& task, FileContext& file)
{
    ToolItem item{{}, fieldsFrom({task["data"]})};
    for (const Field& annotation : task["annotations"].items()) {
        if (annotation["was_cancelled"].boolean().value_or(false))
            file.count(Tr::tr("Cancelled or discarded labels, which were left out: %L1."));
        else
            item.labels.push_back(
                studioLabel(annotation, {studioUser(annotation["completed_by"]), file.labelsBy}, file));
    }
    for (size_t draft = 0; draft < task["drafts"].size(); ++draft)
        file.count(Tr::tr("Drafts, which were left out: %L1."));
    for (const Field& prediction : task["predictions"].items()) {
        if (prediction.isObject()) // some exports give only its number
            item.labels.push_back(studioLabel(
                prediction,
                {("prediction " + prediction["model_version"].code()).trimmed(), AnnotatorKind::Model},
                file));
    }
    return item;
}

} // namespace

Format labelstudioFormat()
{
    return toolFormat(
        "label-studio",
        [](const Field& task) -> size_t {
            return task["data"].isObject() && (task["annotations"].isList() || task["predictions"].isList())
                       ? 3
                       : 0;
        },
        readStudioTask);
}

} // namespace secondturn
