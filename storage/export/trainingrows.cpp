#include "storage/export/trainingrows.h"

#include "models/common/error.h"
#include "models/common/random.h"
#include "models/common/tr.h"
#include "models/protocol/recordeddialogue.h"
#include "models/study/callids.h"
#include "models/study/sides.h"
#include "storage/json/chatjson.h"

#include <QFileInfo>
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

/** RewardBench gives messages their roles by position, so a system message joins the user's first. */
Json rewardBenchRow(const Query& query, const Example& example)
{
    Messages prompt = promptOf(query);
    if (prompt.front().role == "system") {
        prompt[1].content.prepend(prompt.front().content + "\n\n");
        prompt.erase(prompt.begin());
    }
    for (const Messages& side : {example.response, example.rejected}) {
        for (size_t place = 0; place <= prompt.size(); ++place) {
            const Message& message = place < prompt.size() ? prompt[place] : side.front();
            if (message.role != (place % 2 == 0 ? "user" : "assistant") || !message.toolCalls.empty())
                return nullptr;
        }
    }
    const QString id =
        contentId(query.id + '/', {query.dataset, example.candidate->id, example.rejectedCandidate->id});
    return {{"id", toJson(id)},
            {"subset", toJson(query.dataset)},
            {"prompt", toJson(query.text)},
            {"chosen", joined(prompt, example.response)},
            {"rejected", joined(prompt, example.rejected)}};
}

void addOrigin(Json& row, const Query& query, const Example& example)
{
    row["dataset"] = toJson(query.dataset);
    row["query_id"] = toJson(query.id);
    for (const auto& [side, candidate] :
         {std::pair(example.rejectedCandidate ? "chosen" : "candidate", example.candidate),
          std::pair("rejected", example.rejectedCandidate)}) {
        if (candidate) {
            row[side + std::string("_id")] = toJson(candidate->id);
            row[side + std::string("_system")] = toJson(candidate->system);
        }
    }
    row["votes"] = example.votes;
}

/** Messages with calls stay JSON, since chat templates take a null member for a call. */
std::vector<Column> contentColumns(ExportFormat format, ToolUse use)
{
    using enum Column::Type;
    const Column message =
        use.hasToolMessages ? Column{{}, JsonText} : Column{{}, Struct, {{"role"}, {"content"}}};
    const auto messages = [&](const char* name) { return Column{name, List, {message}}; };
    const std::vector<Column> turn{{"from"}, {"value"}};
    switch (format) {
    case ExportFormat::Reward: return {messages("chosen"), messages("rejected"), {"margin", Real}};
    case ExportFormat::Kto: return {messages("prompt"), messages("completion"), {"label", Flag}};
    case ExportFormat::Sft: return {messages("messages")};
    case ExportFormat::OpenAiDpo:
        return {{"input", JsonText}, messages("preferred_output"), messages("non_preferred_output")};
    case ExportFormat::ShareGpt:
        return {{"conversations", List, {{{}, Struct, turn}}},
                {"chosen", Struct, turn},
                {"rejected", Struct, turn}};
    case ExportFormat::RewardBench:
        return {{"id"}, {"subset"}, {"prompt"}, messages("chosen"), messages("rejected")};
    default: return {messages("prompt"), messages("chosen"), messages("rejected")};
    }
}

bool hasToolsColumn(ExportFormat format, ToolUse use)
{
    return use.hasTools && format != ExportFormat::OpenAiDpo && format != ExportFormat::RewardBench;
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
    case ExportFormat::RewardBench: return rewardBenchRow(query, example);
    default:
        return {{"prompt", toJson(prompt)},
                {"chosen", toJson(example.response)},
                {"rejected", toJson(example.rejected)}};
    }
}

} // namespace

Json trainingRow(ExportFormat format, const Query& query, const Example& example, ToolUse use)
{
    Json row = rowWithoutTools(format, query, example);
    if (row.is_null() || format == ExportFormat::OpenAiDpo) // OpenAI takes no other keys
        return row;
    // A row with no tools gets "null": given an empty list, some templates demand a function call.
    if (hasToolsColumn(format, use))
        row["tools"] = dump(toolsFor(format, query));
    addOrigin(row, query, example);
    return row;
}

std::vector<Column> trainingColumns(ExportFormat format, ToolUse use)
{
    std::vector<Column> columns = contentColumns(format, use);
    if (format == ExportFormat::OpenAiDpo)
        return columns;
    if (hasToolsColumn(format, use))
        columns.push_back({"tools"});
    columns.insert(columns.end(), {{"dataset"}, {"query_id"}});
    for (const std::string side :
         holdsPairs(format) ? std::vector{"chosen", "rejected"} : std::vector{"candidate"})
        columns.insert(columns.end(), {{side + "_id"}, {side + "_system"}});
    columns.push_back({"votes", Column::Type::Integer});
    return columns;
}

std::vector<Json> rowsToScore(ExportFormat format, const Query& query, ToolUse use)
{
    const Messages prompt = promptOf(query);
    std::vector<Json> rows;
    const auto add = [&](const Json& own) {
        rows.push_back({{"dataset", toJson(query.dataset)}, {"id", toJson(query.id)}});
        rows.back().update(own);
        if (use.hasTools)
            rows.back()["tools"] = dump(toolsFor(ExportFormat::Reward, query));
    };
    if (format == ExportFormat::QueriesToScore)
        add({{"messages", toJson(prompt)}});
    for (const Candidate& candidate : query.candidates) {
        if (format == ExportFormat::ToScore && candidate.hasContent())
            add({{"candidate", toJson(candidate.id)},
                 {"messages", joined(prompt, {firstResponseOf(candidate)})}});
        if (format != ExportFormat::DialoguesToScore || !isForPeople(candidate))
            continue;
        for (const Intent& intent : query.intents) {
            const std::optional<std::vector<Turn>> turns =
                (asks(candidate.kind) ? recordedReplies : recordedDialogue)(query, candidate, intent.key);
            if (turns && !intent.setAside)
                add({{"candidate", toJson(candidate.id)},
                     {"intent", toJson(intent.id)},
                     {"goal", toJson(intent.goal)},
                     {"prompt_messages", prompt.size()},
                     {"messages", joined(prompt, dialogueOf(candidate, *turns))}});
        }
    }
    return rows;
}

std::vector<Column> columnsToScore(ExportFormat format, ToolUse use)
{
    std::vector<Column> columns{{"dataset"}, {"id"}};
    if (format != ExportFormat::QueriesToScore)
        columns.push_back({"candidate"});
    if (format == ExportFormat::DialoguesToScore)
        columns.insert(columns.end(), {{"intent"}, {"goal"}, {"prompt_messages", Column::Type::Integer}});
    columns.push_back(contentColumns(ExportFormat::Sft, use).front());
    if (use.hasTools)
        columns.push_back({"tools"});
    return columns;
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

} // namespace secondturn
