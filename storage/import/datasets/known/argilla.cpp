// Argilla 2's records: nested as to_json writes them, or flat as on the Hub.

#include "models/common/containers.h"
#include "models/common/tr.h"
#include "storage/import/datasets/toollabels.h"

#include <set>

namespace secondturn {

namespace {

struct ArgillaResponse {
    QString question;
    Field value;
    QString user;
    QString status; // empty if the file doesn't say
};

bool isNestedArgilla(const Field& record)
{
    return record["fields"].isObject() && record.has("status") &&
           (record.has("responses") || record.has("_server_id"));
}

size_t argillaFit(const Field& record)
{
    return record.isObject() && (isNestedArgilla(record) ||
                                 !record.namesOtherThan({}).filter(".responses.users").isEmpty())
               ? 6
               : 0;
}

std::vector<ArgillaResponse> argillaResponses(const Field& record)
{
    std::vector<ArgillaResponse> responses;
    for (const auto& [name, list] : (isNestedArgilla(record) ? record["responses"] : record).members()) {
        if (!isNestedArgilla(record) && !name.endsWith(".responses"))
            continue;
        const std::vector<Field> users = record[(name + ".users").toStdString()].items();
        const std::vector<Field> statuses = record[(name + ".status").toStdString()].items();
        for (size_t i = 0; const Field& each : list.items()) {
            if (isNestedArgilla(record))
                responses.push_back({name, each["value"], each["user_id"].code(), each["status"].code()});
            else if (i < users.size())
                responses.push_back({name.section('.', 0, -2), each, users[i].code(),
                                     i < statuses.size() ? statuses[i].code() : QString()});
            else
                list.fail(Tr::tr("it has more responses than users"));
            ++i;
        }
    }
    return responses;
}

/**
 * A record is completed once enough people have submitted, and that number is the same for all. So where some
 * have more responses than others, those may be drafts.
 */
bool takesAllOfArgilla(const FileContext& file)
{
    std::set<size_t> counts;
    file.eachRecordOf(file.path, [&](const Field& record) {
        std::set<QString> users;
        for (const ArgillaResponse& response : argillaResponses(record)) {
            if (response.status.isEmpty())
                users.insert(response.user);
        }
        if (!users.empty() && record["status"].text() == "completed")
            counts.insert(users.size());
    });
    if (counts.size() < 2 && !file.options->settled.contains(Doubt::Responses))
        return false;
    file.settle(
        Doubt::Responses, {"submitted"},
        Tr::tr(
            "it doesn't say which responses are drafts or were discarded. Export the dataset with to_datasets() or to_hub(), which record this, or say that all were submitted."));
    return true;
}

/** A list of every response is a ranking, and any other a choice of several. */
std::optional<ToolAnswer> argillaAnswer(const QString& question, const Field& value)
{
    if (value.isList() && value.size() > 0 && value.items().front().has("value")) {
        ToolAnswer answer{question, ToolAnswer::Shape::Ranking};
        for (const Field& entry : value.items()) {
            answer.values << entry["value"].text();
            answer.ranks.push_back(
                entry["rank"].integer(0, worstRank - 1).value_or(static_cast<int>(answer.values.size())));
        }
        return answer;
    }
    std::optional<ToolAnswer> answer = toolAnswerIn(question, value);
    if (answer)
        answer->mayBeOrdered = answer->values.size() > 1;
    return answer;
}

void addArgillaAnswer(ToolItem& item, const Annotator& annotator, const QString& question, const Field& value)
{
    ToolLabel* label = findBy(item.labels, &ToolLabel::annotator, annotator);
    if (std::optional<ToolAnswer> answer = argillaAnswer(question, value))
        (label ? *label : item.labels.emplace_back(ToolLabel{annotator}))
            .answers.push_back(std::move(*answer));
}

ToolItem readArgillaRecord(const Field& record, FileContext& file)
{
    static const QRegularExpression own(
        R"(\.(responses|suggestion)(\.|$)|^(id|status|_server_id|inserted_at|updated_at)$)");
    const bool takesAll = file.remembered([&] { return takesAllOfArgilla(file); });
    const bool isNested = isNestedArgilla(record);
    ToolItem item{record["id"].code(), isNested
                                           ? fieldsFrom({record["fields"], record["metadata"]})
                                           : fieldsFrom({record}, record.namesOtherThan({}).filter(own))};
    std::map<QString, QString> leftOut; // by user
    for (const auto& [question, value, user, status] : argillaResponses(record)) {
        if (status == "submitted" ||
            (status.isEmpty() && (takesAll || record["status"].text() == "completed")))
            addArgillaAnswer(item, {user, file.labelsBy}, question, value);
        else
            leftOut[user] = status;
    }
    for (const auto& [user, status] : leftOut)
        file.count(
            status.isEmpty()
                ? Tr::tr(
                      "Responses to pending records, which may be drafts and were left out (--responses submitted takes them): %L1.")
            : status == "draft" ? Tr::tr("Drafts, which were left out: %L1.")
                                : Tr::tr("Cancelled or discarded labels, which were left out: %L1."));
    const auto suggester = [](const Field& agent) {
        return Annotator{agent.code().isEmpty() ? "suggestion" : agent.code(), AnnotatorKind::Model};
    };
    for (const auto& [name, value] : (isNested ? record["suggestions"] : record).members()) {
        if (isNested)
            addArgillaAnswer(item, suggester(value["agent"]), name, value["value"]);
        else if (name.endsWith(".suggestion"))
            addArgillaAnswer(item, suggester(record[(name + ".agent").toStdString()]),
                             name.section('.', 0, -2), value);
    }
    return item;
}

} // namespace

Format argillaFormat()
{
    return toolFormat("argilla", argillaFit, readArgillaRecord);
}

} // namespace secondturn
