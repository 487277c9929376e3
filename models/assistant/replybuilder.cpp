#include "models/assistant/replybuilder.h"

#include "models/assistant/opaquejson.h"
#include "models/common/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace secondturn {

QString serverMessage(const QByteArray& body)
{
    const QJsonObject json = QJsonDocument::fromJson(body).object();
    for (const QJsonValue& text :
         {json["error"]["message"], json["error"], json["message"], json["detail"]}) {
        if (text.isString())
            return text.toString();
    }
    return QString::fromUtf8(body);
}

void ReplyBuilder::add(const QByteArray& chunk)
{
    m_done = m_done || chunk.trimmed() == "[DONE]";
    if (m_done || chunk.trimmed().isEmpty())
        return;
    const QJsonDocument document = QJsonDocument::fromJson(chunk);
    const QJsonObject json = document.object();
    if (!document.isObject())
        throw ChatError(ChatFault::Malformed, QString::fromUtf8(chunk));
    if (json.contains("error") && !json["error"].isNull())
        throw ChatError(ChatFault::ServerError, serverMessage(chunk));
    if (const QJsonValue usage = json["usage"]; usage.isObject())
        m_usage = {usage["prompt_tokens"].toInteger(), usage["completion_tokens"].toInteger()};
    const QJsonValue choice = json["choices"][0];
    addMessage(choice[choice["delta"].isObject() ? "delta" : "message"].toObject());
    if (!choice["finish_reason"].toString().isEmpty())
        m_finishReason = choice["finish_reason"].toString();
}

void ReplyBuilder::addMessage(const QJsonObject& message)
{
    // A refusal is the model's answer too. Its reasoning, in fields of its own, is not.
    m_content += message["content"].toString() + message["refusal"].toString();
    const QJsonArray pieces = message["tool_calls"].toArray();
    for (const QJsonValue piece : pieces) {
        const QString name = piece["function"]["name"].toString();
        const QString id = piece["id"].toString();
        int index = piece["index"].toInt(static_cast<int>(m_calls.size()) - (name.isEmpty() ? 1 : 0));
        if (m_calls.contains(index) && !id.isEmpty() && !m_calls[index].id.isEmpty() &&
            m_calls[index].id != id)
            index = m_calls.rbegin()->first + 1; // whole calls may all come as the first
        ToolCall& call = m_calls[index];
        call.id = id.isEmpty() ? call.id : id;
        call.name = name.isEmpty() ? call.name : name;
        const QJsonValue arguments = piece["function"]["arguments"];
        call.arguments.text +=
            arguments.isObject() ? opaqueOf(arguments.toObject()).text : arguments.toString();
    }
}

QString ReplyBuilder::textSoFar() const
{
    // A chat template may have opened the tag itself, so that only its end arrives.
    const QString open = "<think>";
    const QString close = "</think>";
    const QString text = m_content.trimmed();
    const qsizetype end = text.indexOf(close);
    if (end >= 0 && text.left(end).indexOf(open) <= 0)
        return text.mid(end + close.size()).trimmed();
    return text.startsWith(open) || (open.startsWith(text) && m_finishReason.isEmpty()) ? QString() : text;
}

ChatReply ReplyBuilder::finished() const
{
    if (m_finishReason == "length")
        throw ChatError(ChatFault::TooLong);
    if (m_finishReason == "content_filter")
        throw ChatError(ChatFault::Refused);
    if (m_finishReason != "stop" && m_finishReason != "tool_calls")
        throw ChatError(ChatFault::CutOff, m_finishReason);
    ChatReply reply{textSoFar()};
    for (const auto& [index, call] : m_calls) {
        const QJsonDocument arguments = QJsonDocument::fromJson(
            call.arguments.text.trimmed().isEmpty() ? "{}" : call.arguments.text.toUtf8());
        if (call.name.isEmpty() || !arguments.isObject())
            throw ChatError(ChatFault::Malformed,
                            Tr::tr("a tool call with the arguments %1").arg(call.arguments.text));
        reply.toolCalls.push_back({call.id, call.name, opaqueOf(arguments.object())});
    }
    if (reply.text.isEmpty() && reply.toolCalls.empty())
        throw ChatError(ChatFault::Empty);
    return reply;
}

} // namespace secondturn
