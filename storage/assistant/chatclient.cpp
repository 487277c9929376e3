#include "storage/assistant/chatclient.h"

#include "storage/assistant/dialectsearch.h"
#include "storage/assistant/providers.h"
#include "storage/assistant/requestbody.h"
#include "storage/assistant/toolnames.h"

namespace secondturn {

namespace {

/** A request that no server could mind for what it says. */
ChatRequest harmlessRequest(const QString& model, const OpaqueJson& schema = {},
                            std::optional<double> temperature = {})
{
    return {{{.role = "user", .content = "Reply with one word: ready"}}, {}, schema, temperature, model};
}

ChatReply replyTo(const ChatRequest& request, const OpaqueJson& body, const ReplyBuilder& answer)
{
    ChatReply reply = answer.finished();
    const ToolNames names(request);
    for (ToolCall& call : reply.toolCalls)
        call.name = names.original(call.name);
    reply.model = request.model;
    reply.request = body;
    reply.temperature = JsonView(body)["temperature"].exists() ? request.temperature : std::nullopt;
    return reply;
}

} // namespace

ChatClient::ChatClient(Endpoint endpoint, const QString& key, Pacer::Duration firstWait)
    : m_endpoint(std::move(endpoint))
    , m_channel(m_endpoint, key, firstWait)
{
    m_endpoint.address = checkedAddress(m_endpoint.address);
    if (!m_endpoint.addsReasoningRoom)
        m_endpoint.dialect.reasoningRoom = 0;
}

ChatClient::Findings ChatClient::findings(const QString& model) const
{
    const std::lock_guard lock(m_mutex);
    return m_findings.contains(model) ? m_findings.at(model) : Findings{m_endpoint.dialect};
}

void ChatClient::note(const QString& model, const std::function<void(Findings&)>& change)
{
    const std::lock_guard lock(m_mutex);
    change(m_findings.try_emplace(model, Findings{m_endpoint.dialect}).first->second);
}

std::unique_lock<std::timed_mutex> ChatClient::turnToProbe(const JobControl& control)
{
    std::unique_lock turn(m_probing, std::defer_lock);
    while (!turn.try_lock_for(std::chrono::milliseconds(20)))
        control.throwIfCancelled();
    return turn;
}

Dialect ChatClient::provenDialect(const ChatRequest& request, const JobControl& control)
{
    const auto turn = turnToProbe(control);
    const Findings known = findings(request.model);
    if (known.refusesAll)
        throw ChatError(*known.refusesAll);
    if (known.taken.contains({*request.temperature, request.schema.text}))
        return known.dialect;

    const ChatRequest trial = harmlessRequest(request.model, request.schema, request.temperature);
    QString refusal;
    std::optional<Dialect> found =
        findDialect(known.dialect, !request.schema.text.isEmpty(), [&](Dialect tried) {
            tried.reasoningRoom = 0;
            try {
                m_channel.post(requestBody(trial, tried, m_endpoint.maxTokens), control);
                return true;
            } catch (const ChatError& error) {
                if (error.fault() != ChatFault::Rejected)
                    throw;
                // The second name for the limit is only a guess, so its refusal would mislead.
                if (tried.tokenLimitField == known.dialect.tokenLimitField)
                    refusal = error.detail();
                return false;
            }
        });
    if (!found) {
        note(request.model, [&](Findings& now) { now.refusesAll.emplace(ChatFault::RefusesAll, refusal); });
        throw ChatError(ChatFault::RefusesAll, refusal);
    }
    // It is models that reason which refuse max_tokens.
    if (m_endpoint.addsReasoningRoom && known.dialect.tokenLimitField == TokenLimitField::MaxTokens &&
        found->tokenLimitField == TokenLimitField::MaxCompletionTokens)
        found->reasoningRoom = fullReasoningRoom;
    note(request.model, [&](Findings& now) {
        now.dialect = *found;
        now.taken.emplace(*request.temperature, request.schema.text);
    });
    return *found;
}

void ChatClient::requireWholePrompt(const ChatRequest& request, PromptCount reported,
                                    const JobControl& control)
{
    constexpr int fewTokens = 16;
    const Provider* provider = providerAt(m_endpoint.address);
    if ((provider && provider->refusesOverflow) ||
        !findings(request.model).promptCheck.isInDoubt(request, reported))
        return;
    const auto turn = turnToProbe(control);
    Findings known = findings(request.model);
    known.dialect.streams = false; // a whole response always has its counts
    known.dialect.reasoningRoom = 0;
    const bool wasCut = known.promptCheck.wasCut(request, reported, [&](const ChatRequest& counted) {
        return m_channel.post(requestBody(counted, known.dialect, fewTokens), control).promptCount();
    });
    note(request.model, [&](Findings& now) { now.promptCheck = known.promptCheck; });
    if (wasCut)
        throw ChatError(ChatFault::PromptCut, Tr::tr("with Ollama, set OLLAMA_CONTEXT_LENGTH"));
}

ChatReply ChatClient::ask(const ChatRequest& request, const JobControl& control, const TextSoFar& onText)
{
    constexpr int leastRoom = 2000;
    Dialect dialect = findings(request.model).dialect;
    std::optional<int> room; // where this request has had to try another
    for (;;) {
        Dialect sent = dialect;
        sent.reasoningRoom = room.value_or(dialect.reasoningRoom);
        const OpaqueJson body = requestBody(request, sent, m_endpoint.maxTokens);
        ReplyBuilder answer;
        try {
            answer = m_channel.post(body, control, onText);
        } catch (const ChatError& error) {
            if (error.fault() != ChatFault::Rejected)
                throw;
            const Dialect proven = provenDialect(request, control);
            if (std::exchange(dialect, proven) != proven)
                continue;
            if (sent.reasoningRoom == 0)
                throw;
            // The room may be more than the model allows.
            room = sent.reasoningRoom / 2 < leastRoom ? 0 : sent.reasoningRoom / 2;
            continue;
        }
        note(request.model, [&](Findings& now) {
            now.refusesAll.reset();
            now.taken.emplace(*request.temperature, request.schema.text);
            now.dialect.reasoningRoom = room.value_or(now.dialect.reasoningRoom);
        });
        if (answer.ranOutAfterReasoning() && m_endpoint.addsReasoningRoom && !room &&
            sent.reasoningRoom < fullReasoningRoom) {
            room = fullReasoningRoom;
            continue;
        }
        ChatReply reply = replyTo(request, body, answer);
        requireWholePrompt(request, answer.promptCount(), control);
        return reply;
    }
}

ChatReply ChatClient::chat(const ChatRequest& request, const JobControl& control, const TextSoFar& onText)
{
    ChatRequest complete = request;
    complete.model = request.model.isEmpty() ? m_endpoint.model : request.model;
    complete.temperature = request.temperature.value_or(m_endpoint.temperature);
    try {
        return ask(complete, control, onText);
    } catch (const ChatError& error) {
        const std::lock_guard lock(m_mutex);
        m_lastFailedModel = complete.model;
        throw m_channel.presentable(error);
    }
}

QStringList ChatClient::models(const JobControl& control)
{
    try {
        const JsonView json(m_channel.get("/models", control));
        if (!json.isObject())
            throw ChatError(ChatFault::NotFound);
        QStringList ids;
        for (const auto& model : json["data"].items())
            ids << model["id"].text();
        ids.sort();
        return ids;
    } catch (const ChatError& error) {
        throw m_channel.presentable(error);
    }
}

Dialect ChatClient::test(const JobControl& control)
{
    const OpaqueJson schema{R"({"type": "object", "properties": {"word": {"type": "string"}}, )"
                            R"("required": ["word"], "additionalProperties": false})"};
    try {
        chat(harmlessRequest({}, schema), control);
    } catch (const ChatError& error) {
        if (error.fault() == ChatFault::Forbidden)
            throw ChatError(ChatFault::RefusesAll, error.detail());
        if (error.fault() != ChatFault::TooLong) // a talkative model is a working one
            throw;
    }
    return findings(m_endpoint.model).dialect;
}

void ChatClient::requireAnswers(const JobControl& control)
{
    std::unique_lock lock(m_mutex);
    const QString model = m_lastFailedModel;
    lock.unlock();
    if (const std::optional<ChatError> refusal = findings(model).refusesAll)
        throw m_channel.presentable(*refusal);
    try {
        chat(harmlessRequest(model), control);
    } catch (const ChatError& error) {
        if (error.fault() == ChatFault::Forbidden || error.fault() == ChatFault::Rejected)
            throw ChatError(ChatFault::RefusesAll, error.detail());
        if (!error.cameWithAnAnswer())
            throw;
    }
}

std::map<QString, Dialect> ChatClient::dialects() const
{
    const std::lock_guard lock(m_mutex);
    std::map<QString, Dialect> byModel;
    for (const auto& [model, found] : m_findings) {
        if (!found.taken.empty())
            byModel[model] = found.dialect;
    }
    return byModel;
}

QStringList ChatClient::notices() const
{
    QStringList lines;
    if (m_channel.withholdsKey())
        lines << adviceFor(ChatFault::KeyWithheld);
    const std::map<QString, Dialect> byModel = dialects();
    for (const auto& [model, dialect] : byModel) {
        for (const QString& change : describeChanges(m_endpoint.dialect, dialect))
            lines << (byModel.size() > 1 ? model + ": " + change : change);
    }
    return lines;
}

} // namespace secondturn
