// The input and the output of OpenAI's batch API, which share a custom_id.

#include "models/common/tr.h"
#include "storage/import/datasets/building.h"
#include "storage/import/datasets/dialogue.h"
#include "storage/import/datasets/format.h"
#include "storage/json/chatjson.h"

namespace secondturn {

namespace {

Query batchQuery(const Field& request)
{
    const Field body = request["body"];
    Query query{.id = request["custom_id"].requiredText().trimmed(),
                .context = body["instructions"].text(),
                .tools = readTools(body["tools"])};
    const Messages messages = messagesIn(body.has("input") ? body["input"] : body["messages"], "user");
    setQueryFrom(query, messages, queryBeforeParting({messages}));
    return query;
}

/** From the input file, or else the study. Empty in a preview that has neither. */
std::optional<Query> queryOfBatchResult(const Field& id, FileContext& file)
{
    const QHash<QString, Query>& requested = file.remembered([&] {
        QHash<QString, Query> queries;
        for (const QString& path : file.companions) {
            file.eachRecordOf(path, [&](const Field& request) {
                if (!request["body"].isObject())
                    return;
                const Query query = batchQuery(request);
                if (queries.value(query.id, query) != query)
                    throw Error(
                        Tr::tr(
                            "the other files have different records with the id “%1”. Import each with its own input")
                            .arg(query.id));
                queries.insert(query.id, query);
            });
        }
        return queries;
    });
    const auto& findStored = file.options->findStored;
    const QString wanted = id.requiredText().trimmed();
    if (requested.contains(wanted))
        return requested.value(wanted);
    if (!findStored)
        return std::nullopt;
    const std::optional<LabelledQuery> stored = findStored(file.options->dataset, wanted);
    if (!stored)
        id.fail(
            Tr::tr(
                "the study has no query with the id “%1”. Import the batch's input file together with this one")
                .arg(wanted));
    const Query& query = stored->query;
    return Query{.dataset = query.dataset,
                 .id = query.id,
                 .text = query.text,
                 .context = query.context,
                 .history = query.history,
                 .tools = query.tools};
}

/** Of the chat API, or of the Responses API. */
std::vector<Candidate> batchResponses(const Field& body)
{
    std::vector<Candidate> candidates;
    for (const Field& choice : body["choices"].items()) {
        const Field message = choice["message"];
        candidates.push_back({.text = message["content"].exists() ? readContent(message["content"])
                                                                  : message["refusal"].text(),
                              .toolCalls = readToolCalls(message["tool_calls"])});
    }
    if (body["output"].isList()) {
        Candidate& candidate = candidates.emplace_back();
        for (const Field& item : body["output"].items()) {
            if (item["type"].text() == "function_call")
                candidate.toolCalls.push_back(
                    readToolCalls(Document::parse('[' + item.opaque().text + ']').root()).front());
            for (const Field& part :
                 item["type"].text() == "message" ? item["content"].items() : std::vector<Field>())
                candidate.text += part["text"].text() + part["refusal"].text();
        }
    }
    return candidates;
}

std::optional<LabelledQuery> readBatchLine(const Field& record, FileContext& file)
{
    if (record["body"].isObject())
        return LabelledQuery{batchQuery(record)};
    const Field response = record["response"];
    if (record["error"].exists() || !response.exists() ||
        response["status_code"].number().value_or(200) != 200) {
        file.count(Tr::tr("Requests that failed, and gave no candidate: %L1."));
        return std::nullopt;
    }
    std::optional<Query> query = queryOfBatchResult(record["custom_id"], file);
    if (!query) {
        file.notice(Tr::tr("Its responses will join the study's queries by custom_id."));
        return std::nullopt;
    }
    for (Candidate& candidate : batchResponses(response["body"])) {
        candidate.system = response["body"]["model"].code();
        addCandidate(*query, std::move(candidate), std::nullopt);
    }
    return LabelledQuery{std::move(*query)};
}

} // namespace

Format openaibatchFormat()
{
    return {"openai-batch",
            [](const Field& record) -> size_t {
                return record.has("custom_id") &&
                               (record["body"].isObject() || record["response"].has("status_code") ||
                                (record.hasAll({"response", "error"}) && !record["response"].exists()))
                           ? 3
                           : 0;
            },
            readBatchLine};
}

} // namespace secondturn
