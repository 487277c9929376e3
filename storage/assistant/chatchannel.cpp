#include "storage/assistant/chatchannel.h"

#include "models/common/unicode.h"
#include "storage/assistant/apikey.h"
#include "storage/assistant/eventstream.h"

#include <QScopeGuard>
#include <QThread>

namespace secondturn {

namespace {

void throwIfRefused(const HttpResponse& response)
{
    if (response.status == 200)
        return;
    ServerRefusal refusal = refusalOf(response.status, response.body);
    if (response.retryAfter)
        refusal.wait = response.retryAfter;
    throw ServerRefusal(refusal);
}

} // namespace

ChatChannel::ChatChannel(const Endpoint& endpoint, const QString& key, Pacer::Duration firstWait)
    : m_address(checkedAddress(endpoint.address))
    , m_silence(endpoint.timeoutSeconds)
    , m_withholdsKey(!key.trimmed().isEmpty() && !mayCarryKey(m_address))
    , m_key(m_withholdsKey ? QString() : key.trimmed())
    , m_pacer(firstWait)
{
}

HttpRequest ChatChannel::requestTo(const QString& route, const QByteArray& body)
{
    const auto count = [this] {
        const std::lock_guard lock(m_mutex);
        ++m_spending.requests;
    };
    return {QUrl(m_address + route), m_key, body, m_silence, 5 * m_silence, count};
}

ChatError ChatChannel::presentable(const ChatError& error) const
{
    return ChatError(
        m_withholdsKey && error.fault() == ChatFault::Unauthorized ? ChatFault::KeyWithheld : error.fault(),
        excerpt(m_key.isEmpty() ? error.detail() : QString(error.detail()).replace(m_key, "[key]"), 300));
}

Spending ChatChannel::spending() const
{
    const std::lock_guard lock(m_mutex);
    return m_spending;
}

Pacer::Time ChatChannel::waitForTurn(const JobControl& control)
{
    for (;; QThread::msleep(10)) {
        control.throwIfCancelled();
        const std::lock_guard lock(m_mutex);
        if (const Pacer::Time now = Pacer::Time::clock::now(); m_pacer.takeTurn(now))
            return now;
    }
}

ReplyBuilder ChatChannel::postOnce(const QByteArray& body, const JobControl& control, const TextSoFar& onText)
{
    EventStream events;
    ReplyBuilder builder;
    TokenUsage used;
    const auto countTokens = qScopeGuard([&] {
        const std::lock_guard lock(m_mutex);
        m_spending.tokens.prompt += used.prompt;
        m_spending.tokens.completion += used.completion;
    });
    const auto add = [&](const QByteArrayList& chunks) {
        for (const QByteArray& chunk : chunks) {
            builder.add(chunk);
            used = builder.usage();
        }
    };
    const HttpResponse response =
        exchange(requestTo("/chat/completions", body), control, [&](const QByteArray& bytes) {
            add(events.feed(bytes));
            if (onText)
                onText(builder.textSoFar());
            return !builder.hasEnded();
        });
    throwIfRefused(response);
    // It may have answered whole, or streamed without saying so.
    const bool isStream = response.body.contains("\ndata:") || response.body.startsWith("data:");
    add(isStream ? events.feed(response.body) : QByteArrayList{response.body});
    return builder;
}

void ChatChannel::patiently(const JobControl& control, const std::function<void()>& send,
                            const std::function<void()>& beforeRetry)
{
    constexpr std::chrono::minutes longestWait(2);
    for (int attempt = 1;; ++attempt) {
        const Pacer::Time sent = waitForTurn(control);
        try {
            send();
            const std::lock_guard lock(m_mutex);
            m_pacer.noteAnswer(sent);
            return;
        } catch (const ServerRefusal& refusal) {
            if (!refusal.mayPass)
                throw;
            if (refusal.wait > longestWait)
                throw ChatError(ChatFault::LongWait, refusal.detail());
            const std::lock_guard lock(m_mutex);
            const Pacer::Time now = Pacer::Time::clock::now();
            if (!(refusal.fault() == ChatFault::Limited
                      ? m_pacer.waitOutLimit(sent, now, attempt, refusal.wait)
                      : m_pacer.waitOutFailure(now, attempt, refusal.wait)))
                throw;
        }
        if (beforeRetry)
            beforeRetry();
    }
}

ReplyBuilder ChatChannel::post(const OpaqueJson& body, const JobControl& control, const TextSoFar& onText)
{
    const QByteArray bytes = body.text.toUtf8();
    ReplyBuilder answer;
    patiently(
        control, [&] { answer = postOnce(bytes, control, onText); },
        [&] {
            if (onText)
                onText({}); // what had arrived is void
        });
    return answer;
}

QByteArray ChatChannel::postTo(const QString& route, const QByteArray& body, const JobControl& control)
{
    HttpResponse response;
    patiently(control, [&] { throwIfRefused(response = exchange(requestTo(route, body), control)); });
    return response.body;
}

QByteArray ChatChannel::get(const QString& route, const JobControl& control)
{
    const HttpResponse response = exchange(requestTo(route, {}), control);
    throwIfRefused(response);
    return response.body;
}

} // namespace secondturn
