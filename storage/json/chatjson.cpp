#include "storage/json/chatjson.h"

#include "models/common/error.h"
#include "models/common/tr.h"
#include "storage/json/document.h"

#include <nlohmann/json.hpp>

namespace secondturn {

namespace {

/** The chat API sends arguments as JSON inside a string. A model's malformed attempt stays a string. */
OpaqueJson readArguments(const Field& field)
{
    if (field.isText()) {
        try {
            return Document::parse(field.text()).root().opaque();
        } catch (const RecordError&) {
            return field.opaque();
        }
    }
    return field.opaque();
}

} // namespace

QString readContent(const Field& field)
{
    if (!field.isList())
        return field.text();
    QStringList parts;
    for (const Field& part : field.items()) {
        if (part.isObject() && !part.has("text"))
            part.fail(Tr::tr("only text can be shown, and this part is “%1”").arg(part["type"].text()));
        parts << (part.isObject() ? part["text"] : part).text();
    }
    return parts.join('\n');
}

Message readMessage(const Field& field)
{
    return {field["role"].requiredText().trimmed().toLower(), readContent(field["content"]),
            readToolCalls(field["tool_calls"]), field["name"].text(), field["tool_call_id"].text()};
}

std::vector<Message> readMessages(const Field& list)
{
    std::vector<Message> messages;
    for (const Field& item : list.items())
        messages.push_back(readMessage(item));
    return messages;
}

std::vector<ToolCall> readToolCalls(const Field& list)
{
    std::vector<ToolCall> calls;
    for (const Field& item : list.items()) {
        const Field function = item.has("function") ? item["function"] : item;
        const OpaqueJson arguments = readArguments(function["arguments"]);
        calls.push_back({item["id"].text(), function["name"].requiredText(),
                         arguments.text.isEmpty() ? OpaqueJson{"{}"} : arguments});
    }
    return calls;
}

OpaqueJson readTools(const Field& field)
{
    if (field.isText()) {
        try {
            return field.text().trimmed().isEmpty() ? OpaqueJson()
                                                    : readTools(Document::parseCell(field.text()).root());
        } catch (const RecordError& error) {
            field.fail(messageOf(error));
        }
    }
    return field.items().empty() ? OpaqueJson() : field.opaque();
}

Json toJson(const Message& message)
{
    Json json{{"role", toJson(message.role)}, {"content", toJson(message.content)}};
    if (!message.toolCalls.empty())
        json["tool_calls"] = toJson(message.toolCalls);
    if (!message.name.isEmpty())
        json["name"] = toJson(message.name);
    if (!message.toolCallId.isEmpty())
        json["tool_call_id"] = toJson(message.toolCallId);
    return json;
}

Json toJson(const std::vector<Message>& messages)
{
    Json list = Json::array();
    for (const Message& message : messages)
        list.push_back(toJson(message));
    return list;
}

Json toJson(const std::vector<ToolCall>& calls)
{
    Json list = Json::array();
    for (const ToolCall& call : calls) {
        Json json{{"type", "function"},
                  {"function", {{"name", toJson(call.name)}, {"arguments", toJson(call.arguments)}}}};
        if (!call.id.isEmpty())
            json["id"] = toJson(call.id);
        list.push_back(std::move(json));
    }
    return list;
}

} // namespace secondturn
