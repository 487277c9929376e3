// NoisyToolBench (Wang et al. 2024): tool requests that can't be carried out as they stand.

#include "models/common/tr.h"
#include "models/study/sides.h"
#include "storage/import/datasets/building.h"
#include "storage/import/datasets/format.h"
#include "storage/json/chatjson.h"

#include <nlohmann/json.hpp>

namespace secondturn {

namespace {

/** The name that the dataset's expected calls use. */
QString functionName(const Field& api)
{
    static const QRegularExpression other("[^a-z0-9]+");
    return (api["api_name"].text() + " for " + api["tool_name"].text())
        .toLower()
        .split(other, Qt::SkipEmptyParts)
        .join('_');
}

OpaqueJson functionSchemas(const Field& apis)
{
    static const std::map<QString, const char*> types{{"NUMBER", "number"}, {"BOOLEAN", "boolean"}};
    Json tools = Json::array();
    for (const Field& api : apis.items()) {
        Json parameters{{"type", "object"}, {"properties", Json::object()}, {"required", Json::array()}};
        for (const bool required : {true, false}) {
            for (const Field& parameter :
                 api[required ? "required_parameters" : "optional_parameters"].items()) {
                const auto type = types.find(parameter["type"].text());
                const std::string name = parameter["name"].text().toStdString();
                parameters["properties"][name] = {{"type", type == types.end() ? "string" : type->second},
                                                  {"description", toJson(parameter["description"].text())}};
                if (required)
                    parameters["required"].push_back(name);
            }
        }
        tools.push_back({{"type", "function"},
                         {"function",
                          {{"name", toJson(functionName(api))},
                           {"description", toJson(api["api_description"].text().trimmed())},
                           {"parameters", parameters}}}});
    }
    return {tools.empty() ? QString() : dumpText(tools)};
}

std::optional<LabelledQuery> readNoisyToolBench(const Field& record, FileContext& file)
{
    static constexpr std::string_view known[] = {"api_list", "query", "question need to be asked",
                                                 "clarification", "query_id"};
    // Only the file's name says which part this is, and ids start again in each.
    static constexpr std::pair<const char*, const char*> parts[] = {{"IMKI", "missing-information"},
                                                                    {"IMR", "multiple-references"},
                                                                    {"IwE", "erroneous"},
                                                                    {"IBTC", "beyond-tools"}};
    const auto* part = std::ranges::find_if(
        parts, [&](const auto& each) { return file.stem().contains(each.first, Qt::CaseInsensitive); });
    const bool named = part != std::end(parts);
    if (!named)
        file.notice(
            Tr::tr("Its name holds none of IMKI, IMR, IwE and IBTC, so its queries have no gold tag."));

    Query query{.dataset = "noisytoolbench",
                .id = (named ? part->first : file.stem()) + '-' + record["query_id"].requiredText(),
                .text = record["query"].requiredText(),
                .tools = functionSchemas(record["api_list"]),
                .meta = record.without(known),
                .gold = {true, named ? QStringList{part->second} : QStringList()}};
    const bool refuses = query.gold.tags.contains("beyond-tools");
    const QString reply = record["clarification"].text();
    QStringList calls;
    Json expected{{"expected_question", toJson(record["question need to be asked"].text())},
                  {"expected_reply", toJson(reply)},
                  {"expected_calls", Json::array()}};
    for (const ToolCall& call : readToolCalls(record["expected API calling"])) {
        calls << withCalls({}, {call});
        expected["expected_calls"].push_back(
            {{"name", toJson(call.name)}, {"arguments", toJson(call.arguments)}});
    }

    const QString goal = refuses || reply.isEmpty() ? query.text : query.text + "\n\n→ " + reply;
    const Key intent =
        addIntent(query, {.goal = goal,
                          .answers = calls.isEmpty() ? QStringList() : QStringList{calls.join('\n')},
                          .meta = opaqueOf(expected)});
    const FollowUp followUp{intent, {{reply, calls.join('\n')}}, AnswerSource::Gold};
    addCandidate(
        query,
        {.system = "reference", .text = record["question need to be asked"].text(), .followUps = {followUp}},
        refuses ? Kind::Refuse : Kind::Clarify);
    return LabelledQuery{query};
}

} // namespace

Format noisytoolbenchFormat()
{
    return {"noisytoolbench", having({"api_list", "query", "question need to be asked"}), readNoisyToolBench};
}

} // namespace secondturn
