#include "storage/export/trainingrows.h"

#include "models/common/error.h"
#include "models/common/tr.h"
#include "models/study/callids.h"
#include "storage/json/chatjson.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace secondturn {

namespace {

using Messages = std::vector<Message>;

Json joined(Messages prompt, const Messages& continuation)
{
    prompt.insert(prompt.end(), continuation.begin(), continuation.end());
    return toJson(prompt);
}

/** The chat API wants arguments as a string. */
Json openAiMessages(const Messages& messages, CallIds& ids)
{
    Json list = toJson(ids.completed(messages));
    for (Json& message : list) {
        if (!message.contains("tool_calls"))
            continue;
        for (Json& call : message["tool_calls"]) {
            if (Json& arguments = call["function"]["arguments"]; !arguments.is_string())
                arguments = dump(arguments);
        }
    }
    return list;
}

/** A tool's name, description and parameters, from OpenAI's two shapes, Anthropic's, or the bare schema. */
Json functionOf(Json tool)
{
    if (!tool.is_object())
        return tool;
    if (tool.contains("function") && tool["function"].is_object())
        tool = Json(tool["function"]);
    tool.erase("type");
    if (tool.contains("input_schema") && !tool.contains("parameters")) {
        tool["parameters"] = Json(tool["input_schema"]);
        tool.erase("input_schema");
    }
    // Several chat templates raise an error for a tool that lacks any of these.
    if (!tool["description"].is_string())
        tool["description"] = "";
    if (tool["parameters"].empty())
        tool["parameters"] = {{"type", "object"}};
    if (Json& parameters = tool["parameters"];
        parameters.is_object() && parameters.value("type", Json()) == "object")
        parameters.emplace("properties", Json::object());
    return tool;
}

/** Chat templates and the chat API expect each function in a wrapper; LLaMA-Factory takes it bare. */
Json toolsFor(ExportFormat format, const Query& query)
{
    Json tools = format == ExportFormat::ShareGpt ? Json::array() : Json();
    for (const Json& tool : toJson(query.tools))
        tools.push_back(format == ExportFormat::ShareGpt
                            ? functionOf(tool)
                            : Json{{"type", "function"}, {"function", functionOf(tool)}});
    return tools;
}

Json openAiRow(const Query& query, const Example& example)
{
    CallIds ids;
    Json input{{"messages", openAiMessages(promptOf(query), ids)}};
    if (!query.tools.text.isEmpty())
        input["tools"] = toolsFor(ExportFormat::OpenAiDpo, query);
    return {{"input", input},
            {"preferred_output", openAiMessages(example.response, ids)},
            {"non_preferred_output", openAiMessages(example.rejected, ids)}};
}

/** Null for a message that is both text and a call, or from someone ShareGPT doesn't know. */
Json shareGptTurn(const Message& message)
{
    static const std::map<QString, const char*> speakers{
        {"system", "system"}, {"user", "human"}, {"assistant", "gpt"}, {"tool", "observation"}};
    if (!speakers.contains(message.role) ||
        (!message.toolCalls.empty() && !message.content.trimmed().isEmpty()))
        return nullptr;
    if (message.toolCalls.empty())
        return {{"from", speakers.at(message.role)}, {"value", toJson(message.content)}};
    Json calls = Json::array();
    for (const ToolCall& call : message.toolCalls)
        calls.push_back({{"name", toJson(call.name)}, {"arguments", toJson(call.arguments)}});
    return {{"from", "function_call"}, {"value", dump(calls.size() == 1 ? calls.front() : calls)}};
}

/** Null unless the turns alternate, since LLaMA-Factory would drop the row with no more than a warning. */
Json shareGptRow(const Query& query, const Example& example)
{
    Json row{{"conversations", Json::array()},
             {"chosen", shareGptTurn(example.response.front())},
             {"rejected", shareGptTurn(example.rejected.front())}};
    bool expectsAssistant = false;
    for (const Message& message : promptOf(query)) {
        const bool opensWithSystem = message.role == "system" && row["conversations"].empty();
        const bool inTurn = opensWithSystem || (message.role != "system" &&
                                                (message.role == "assistant") ==
                                                    std::exchange(expectsAssistant, !expectsAssistant));
        if (!inTurn || row["conversations"].emplace_back(shareGptTurn(message)).is_null())
            return nullptr;
    }
    return row["chosen"].is_null() || row["rejected"].is_null() ? Json() : row;
}

Json rowWithoutTools(ExportFormat format, const Query& query, const Example& example)
{
    const Messages prompt = promptOf(query);
    switch (format) {
    case ExportFormat::Reward:
        return {{"chosen", joined(prompt, example.response)},
                {"rejected", joined(prompt, example.rejected)},
                {"margin", example.margin}};
    case ExportFormat::Kto:
        return {
            {"prompt", toJson(prompt)}, {"completion", toJson(example.response)}, {"label", example.isGood}};
    case ExportFormat::Sft: return {{"messages", joined(prompt, example.response)}};
    case ExportFormat::OpenAiDpo: return openAiRow(query, example);
    case ExportFormat::ShareGpt: return shareGptRow(query, example);
    default:
        return {{"prompt", toJson(prompt)},
                {"chosen", toJson(example.response)},
                {"rejected", toJson(example.rejected)}};
    }
}

} // namespace

std::string trainingRow(ExportFormat format, const Query& query, const Example& example, bool withTools)
{
    Json row = rowWithoutTools(format, query, example);
    if (row.is_null())
        return {};
    // A row with no tools gets "null": given an empty list, some templates demand a function call.
    if (withTools && format != ExportFormat::OpenAiDpo)
        row["tools"] = dump(toolsFor(format, query));
    return dump(row);
}

std::string withDatasetInfo(const QByteArray& existing, const QStringList& fileNames, bool withTools)
{
    Json info = existing.isEmpty() ? Json::object() : Json::parse(existing.toStdString(), nullptr, false);
    if (!info.is_object())
        throw Error(Tr::tr(
            "The dataset_info.json in that folder can't be read, so nothing can be added to it. Nothing was changed."));
    Json columns{{"messages", "conversations"}, {"chosen", "chosen"}, {"rejected", "rejected"}};
    if (withTools)
        columns["tools"] = "tools";
    for (const QString& name : fileNames)
        info[QFileInfo(name).completeBaseName().toStdString()] = {
            {"file_name", toJson(name)}, {"formatting", "sharegpt"}, {"ranking", true}, {"columns", columns}};
    return info.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

std::string withSchemaHint(const std::string& row)
{
    Json json = Json::parse(row);
    for (Json& column : json) {
        if (column.is_array())
            column.back().emplace("name", Json(column.back()["role"]));
    }
    return dump(json);
}

bool hasDateAsContent(const std::string& row)
{
    static const QRegularExpression date(R"re("content":"\d{4}-\d\d-\d\d([T ][\d:.+Z-]*)?")re");
    return QString::fromStdString(row).contains(date);
}

} // namespace secondturn
