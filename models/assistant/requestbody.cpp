#include "models/assistant/requestbody.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace secondturn {

namespace {

/** The API wants an id that ties each result to its call, which datasets often lack. */
QJsonArray apiMessages(const std::vector<Message>& messages)
{
    QJsonArray list;
    QStringList unanswered;
    int calls = 0;
    for (const Message& message : messages) {
        QJsonObject json{{"role", message.role}, {"content", message.content}};
        QJsonArray made;
        for (const ToolCall& call : message.toolCalls) {
            unanswered << (call.id.isEmpty() ? "call_" + QString::number(++calls) : call.id);
            made << QJsonObject{
                {"id", unanswered.back()},
                {"type", "function"},
                {"function", QJsonObject{{"name", call.name}, {"arguments", call.arguments.text}}}};
        }
        if (!made.isEmpty())
            json["tool_calls"] = made;
        if (message.role == "tool") {
            const QString id = message.toolCallId.isEmpty() ? unanswered.value(0) : message.toolCallId;
            json["tool_call_id"] = id;
            unanswered.removeOne(id);
        }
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
