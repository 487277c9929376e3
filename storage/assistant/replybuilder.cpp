#include "storage/assistant/replybuilder.h"

#include "models/common/tr.h"
#include "storage/assistant/thinktags.h"

namespace secondturn {

namespace {

/** Whole answers end under many names, such as "eos" and "end_turn", so it is the bad endings that are
 * listed. */
std::optional<ChatFault> faultOfEnding(const QString& finishReason)
{
    static const std::pair<ChatFault, QStringList> badEndings[] = {
        {ChatFault::TooLong,
         {"length", "model_length", "max_tokens", "max_output_tokens", "model_context_window_exceeded"}},
        {ChatFault::Refused,
         {"content_filter", "safety", "recitation", "prohibited_content", "blocklist", "spii", "sensitive",
          "refusal"}},
        {ChatFault::Malformed, {"malformed_function_call"}},
        {ChatFault::CutOff,
         {"", "abort", "aborted", "cancelled", "error", "repetition", "timeout",
          "insufficient_system_resource"}}};
    for (const auto& [fault, names] : badEndings) {
        if (names.contains(finishReason.section(':', 0, 0), Qt::CaseInsensitive))
            return fault;
    }
    return std::nullopt;
}

bool isError(const JsonView& json)
{
    const auto isSet = [](const JsonView& error) { return error.isObject() || error.isText(); };
    return isSet(json["error"]) || isSet(json["choices"].first()["error"]) ||
           json["object"].text() == "error";
}

} // namespace

void ReplyBuilder::add(const QByteArray& chunk)
{
    m_done = m_done || chunk.trimmed() == "[DONE]";
    if (m_done || chunk.trimmed().isEmpty())
        return;
    const JsonView json(chunk);
    if (isError(json.isList() ? json.first() : json))
        throw refusalOf(200, chunk);
    if (!json.isObject())
        throw ChatError(ChatFault::Malformed, QString::fromUtf8(chunk));
    if (json["usage"].isObject())
        addUsage(json["usage"]);
    const JsonView choice = json["choices"].first();
    addMessage(choice[choice["delta"].isObject() ? "delta" : "message"]);
    if (!choice["finish_reason"].text().isEmpty())
        m_finishReason = choice["finish_reason"].text();
}

void ReplyBuilder::addUsage(const JsonView& usage)
{
    m_usage = {usage["prompt_tokens"].integer(), usage["completion_tokens"].integer()};
    m_cachedTokens =
        std::max({usage["prompt_tokens_details"]["cached_tokens"].integer(),
                  usage["prompt_cache_hit_tokens"].integer(), usage["cache_read_input_tokens"].integer()});
    m_cachedTokens += usage["cache_creation_input_tokens"].integer();
    m_reasonedApart = m_reasonedApart || usage["completion_tokens_details"]["reasoning_tokens"].integer() > 0;
}

/** Content is a text, a typed part, or a list of either. */
void ReplyBuilder::addContent(const JsonView& content)
{
    const QString type = content["type"].text();
    if (content.isList()) {
        for (const auto& part : content.items())
            addContent(part);
    } else if (type.contains("thinking") || type.contains("reasoning")) {
        m_reasonedApart = true;
    } else {
        m_content += content.text() + content["text"].text() + content["refusal"].text();
    }
}

void ReplyBuilder::addMessage(const JsonView& message)
{
    // A refusal is the model's answer too. Its reasoning, in fields of its own, is not.
    addContent(message["content"]);
    addContent(message["refusal"]);
    for (const char* field : {"reasoning", "reasoning_content"})
        m_reasonedApart = m_reasonedApart || !message[field].text().isEmpty();
    for (const JsonView& piece : message["tool_calls"].items()) {
        const QString name = piece["function"]["name"].text();
        const QString id = piece["id"].text();
        int index = piece["index"].integer(static_cast<int>(m_calls.size()) - (name.isEmpty() ? 1 : 0));
        if (m_calls.contains(index) && !id.isEmpty() && !m_calls[index].id.isEmpty() &&
            m_calls[index].id != id)
            index = m_calls.rbegin()->first + 1; // whole calls may all come as the first
        ToolCall& call = m_calls[index];
        call.id = id.isEmpty() ? call.id : id;
        call.name = name.isEmpty() ? call.name : name;
        const JsonView arguments = piece["function"]["arguments"];
        call.arguments.text += arguments.isObject() ? dumpText(arguments.value()) : arguments.text();
    }
}

QString ReplyBuilder::textSoFar() const
{
    const QString text = m_content.trimmed();
    if (m_finishReason.isEmpty() && mayBecomeThinkTag(text))
        return {};
    return text.mid(answerStart(text, m_reasonedApart)).trimmed();
}

bool ReplyBuilder::ranOutAfterReasoning() const
{
    // Some servers say nothing of reasoning, and only leave the answer empty.
    return faultOfEnding(m_finishReason) == ChatFault::TooLong &&
           (m_reasonedApart || textSoFar() != m_content.trimmed() ||
            (textSoFar().isEmpty() && m_calls.empty()));
}

ChatReply ReplyBuilder::finished() const
{
    if (const std::optional<ChatFault> fault = faultOfEnding(m_finishReason))
        throw ChatError(*fault, m_finishReason);
    ChatReply reply{.text = textSoFar(), .finishReason = m_finishReason};
    for (const auto& [index, call] : m_calls) {
        const JsonView arguments(call.arguments.text.trimmed().isEmpty() ? "{}"
                                                                         : call.arguments.text.toUtf8());
        if (call.name.isEmpty() || !arguments.isObject())
            throw ChatError(ChatFault::Malformed,
                            Tr::tr("a tool call with the arguments %1").arg(call.arguments.text));
        reply.toolCalls.push_back({call.id, call.name, opaqueOf(arguments.value())});
    }
    if (reply.text.isEmpty() && reply.toolCalls.empty())
        throw ChatError(ChatFault::Empty);
    return reply;
}

} // namespace secondturn
