#include "storage/assistant/requestbody.h"

#include "models/study/callids.h"
#include "storage/assistant/toolnames.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace secondturn {

namespace {

QJsonArray apiMessages(const std::vector<Message>& messages, const ToolNames& names)
{
    QJsonArray list;
    for (const Message& message : CallIds().completed(messages)) {
        QJsonObject json{{"role", message.role}, {"content", message.content}};
        QJsonArray made;
        for (const ToolCall& call : message.toolCalls) {
            made << QJsonObject{{"id", call.id},
                                {"type", "function"},
                                {"function", QJsonObject{{"name", names.sent(call.name)},
                                                         {"arguments", call.arguments.text}}}};
        }
        if (!made.isEmpty())
            json["tool_calls"] = made;
        if (message.role == "tool")
            json["tool_call_id"] = message.toolCallId;
        list << json;
    }
    return list;
}

QJsonArray apiTools(const OpaqueJson& tools, const ToolNames& names)
{
    QJsonArray list;
    for (const auto& given : QJsonDocument::fromJson(tools.text.toUtf8()).array()) {
        QJsonObject tool = given.toObject().contains("function")
                               ? given.toObject()
                               : QJsonObject{{"type", "function"}, {"function", given.toObject()}};
        QJsonObject function = tool["function"].toObject();
        function["name"] = names.sent(function["name"].toString());
        tool["function"] = function;
        list << tool;
    }
    return list;
}

} // namespace

QJsonObject requestBody(const ChatRequest& request, const Dialect& dialect, int maxTokens)
{
    const ToolNames names(request);
    QJsonObject body{{"model", request.model},
                     {"messages", apiMessages(request.messages, names)},
                     {idOf(dialect.tokenLimitField), qint64{maxTokens} + dialect.reasoningRoom},
                     {"stream", dialect.streams}};
    if (dialect.streams && dialect.sendsStreamOptions)
        body["stream_options"] = QJsonObject{{"include_usage", true}};
    if (dialect.sendsTemperature && request.temperature)
        body["temperature"] = *request.temperature;
    if (const QJsonArray tools = apiTools(request.tools, names); !tools.isEmpty())
        body["tools"] = tools;
    if (dialect.sendsSchema && !request.schema.text.isEmpty()) {
        const QJsonObject schema{{"name", "reply"},
                                 {"strict", true},
                                 {"schema", QJsonDocument::fromJson(request.schema.text.toUtf8()).object()}};
        body["response_format"] = QJsonObject{{"type", "json_schema"}, {"json_schema", schema}};
    }
    return body;
}

} // namespace secondturn
