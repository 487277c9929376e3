#include "models/assistant/requestbody.h"
#include "models/study/callids.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace secondturn {

namespace {

QJsonArray apiMessages(const std::vector<Message>& messages)
{
    QJsonArray list;
    for (const Message& message : CallIds().completed(messages)) {
        QJsonObject json{{"role", message.role}, {"content", message.content}};
        QJsonArray made;
        for (const ToolCall& call : message.toolCalls) {
            made << QJsonObject{
                {"id", call.id},
                {"type", "function"},
                {"function", QJsonObject{{"name", call.name}, {"arguments", call.arguments.text}}}};
        }
        if (!made.isEmpty())
            json["tool_calls"] = made;
        if (message.role == "tool")
            json["tool_call_id"] = message.toolCallId;
        list << json;
    }
    return list;
}

} // namespace

QJsonObject requestBody(const Endpoint& endpoint, const ChatRequest& request)
{
    QJsonObject body{{"model", request.model.isEmpty() ? endpoint.model : request.model},
                     {"messages", apiMessages(request.messages)},
                     {"temperature", request.temperature.value_or(endpoint.temperature)},
                     {idOf(endpoint.tokenLimitField), endpoint.maxTokens}};
    QJsonArray tools;
    for (const auto& tool : QJsonDocument::fromJson(request.tools.text.toUtf8()).array())
        tools << (tool.toObject().contains("function")
                      ? tool.toObject()
                      : QJsonObject{{"type", "function"}, {"function", tool.toObject()}});
    if (!tools.isEmpty())
        body["tools"] = tools;
    if (!request.schema.text.isEmpty()) {
        const QJsonObject schema{{"name", "reply"},
                                 {"strict", true},
                                 {"schema", QJsonDocument::fromJson(request.schema.text.toUtf8()).object()}};
        body["response_format"] = QJsonObject{{"type", "json_schema"}, {"json_schema", schema}};
    }
    return body;
}

} // namespace secondturn
