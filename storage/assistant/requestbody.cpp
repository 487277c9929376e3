#include "storage/assistant/requestbody.h"

#include "models/common/jsonview.h"
#include "models/study/callids.h"
#include "storage/assistant/toolnames.h"

#include <nlohmann/json.hpp>

namespace secondturn {

namespace {

Json apiMessages(const std::vector<Message>& messages, const ToolNames& names)
{
    Json list = Json::array();
    for (const Message& message : CallIds().completed(messages)) {
        Json json{{"role", toJson(message.role)}, {"content", toJson(message.content)}};
        for (const ToolCall& call : message.toolCalls) {
            const Json function{{"name", toJson(names.sent(call.name))},
                                {"arguments", toJson(call.arguments.text)}};
            json["tool_calls"].push_back(
                Json{{"id", toJson(call.id)}, {"type", "function"}, {"function", function}});
        }
        if (message.role == "tool")
            json["tool_call_id"] = toJson(message.toolCallId);
        list.push_back(std::move(json));
    }
    return list;
}

Json apiTools(const OpaqueJson& tools, const ToolNames& names)
{
    Json list = Json::array();
    for (const JsonView& given : JsonView(tools).items()) {
        if (!given.isObject())
            continue;
        const bool isWrapped = given["function"].isObject();
        Json tool = isWrapped ? given.value() : Json{{"type", "function"}, {"function", given.value()}};
        tool["function"]["name"] = toJson(names.sent((isWrapped ? given["function"] : given)["name"].text()));
        list.push_back(std::move(tool));
    }
    return list;
}

} // namespace

OpaqueJson requestBody(const ChatRequest& request, const Dialect& dialect, int maxTokens)
{
    const ToolNames names(request);
    Json body{{"model", toJson(request.model)},
              {"messages", apiMessages(request.messages, names)},
              {idOf(dialect.tokenLimitField).toStdString(), qint64{maxTokens} + dialect.reasoningRoom},
              {"stream", dialect.streams}};
    if (dialect.streams && dialect.sendsStreamOptions)
        body["stream_options"] = {{"include_usage", true}};
    if (dialect.sendsTemperature && request.temperature)
        body["temperature"] = *request.temperature;
    if (const Json tools = apiTools(request.tools, names); !tools.empty())
        body["tools"] = tools;
    if (dialect.sendsSchema && !request.schema.text.isEmpty()) {
        const Json schema{{"name", "reply"}, {"strict", true}, {"schema", toJson(request.schema)}};
        body["response_format"] = {{"type", "json_schema"}, {"json_schema", schema}};
    }
    return opaqueOf(body);
}

} // namespace secondturn
