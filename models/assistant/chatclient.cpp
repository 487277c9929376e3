#include "models/assistant/chatclient.h"

#include "models/assistant/eventstream.h"
#include "models/assistant/opaquejson.h"
#include "models/assistant/replybuilder.h"
#include "models/assistant/requestbody.h"
#include "models/common/unicode.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QScopeGuard>
#include <QThread>

namespace secondturn {

namespace {

using namespace std::chrono_literals;

ChatError errorOfStatus(const HttpResponse& response)
{
    const int status = response.status;
    const ChatFault fault =
        status == 401 || status == 403                                     ? ChatFault::Unauthorized
        : status == 404 || status == 405                                   ? ChatFault::NotFound
        : status == 402 || response.body.contains("insufficient_quota")    ? ChatFault::OutOfQuota
        : status == 408 || status == 409 || status == 429 || status == 503 ? ChatFault::Busy
        : status >= 500                                                    ? ChatFault::ServerError
                                                                           : ChatFault::Rejected;
    return ChatError(fault,
                     QString("HTTP %1: %2").arg(QString::number(status), serverMessage(response.body)));
}

/** Empty where trying again is no use. */
std::optional<std::chrono::milliseconds> waitBeforeRetry(const HttpResponse& response, int attempt)
{
    constexpr int mostAttempts = 4;
    const ChatFault fault = errorOfStatus(response).fault();
    if (attempt >= mostAttempts || (fault != ChatFault::Busy && fault != ChatFault::ServerError) ||
        response.retryAfter > 120s)
        return std::nullopt;
    return response.retryAfter.value_or(
        std::chrono::milliseconds(QRandomGenerator::global()->bounded(375, 500) << (attempt - 1)));
}

} // namespace

ChatClient::ChatClient(Endpoint endpoint, QString key)
    : m_endpoint(std::move(endpoint))
    , m_key(std::move(key).trimmed())
{
    m_endpoint.address = checkedAddress(m_endpoint.address);
}

HttpRequest ChatClient::requestTo(const QString& route, const QByteArray& body) const
{
    const std::chrono::seconds silence(m_endpoint.timeoutSeconds);
    return {QUrl(m_endpoint.address + route), m_key, body, silence, 5 * silence};
}

ChatError ChatClient::withoutKey(const ChatError& error) const
{
    // Some servers quote the key that they refuse.
    return ChatError(
        error.fault(),
        excerpt(m_key.isEmpty() ? error.detail() : QString(error.detail()).replace(m_key, "[key]"), 300));
}

Spending ChatClient::spending() const
{
    const std::lock_guard lock(m_mutex);
    return m_spending;
}

void ChatClient::waitForTurn(const JobControl& control)
{
    for (;; QThread::msleep(10)) {
        control.throwIfCancelled();
        const std::lock_guard lock(m_mutex);
        if (m_hold.hasExpired()) {
            ++m_spending.requests;
            return;
        }
    }
}

ChatReply ChatClient::chatWithRetries(const QByteArray& body, const JobControl& control,
                                      const TextSoFar& onText)
{
    for (int attempt = 1;; ++attempt) {
        waitForTurn(control);
        EventStream events;
        ReplyBuilder builder;
        const auto countTokens = qScopeGuard([&] {
            const std::lock_guard lock(m_mutex);
            m_spending.tokens.prompt += builder.usage().prompt;
            m_spending.tokens.completion += builder.usage().completion;
        });
        const HttpResponse response =
            exchange(requestTo("/chat/completions", body), control, [&](const QByteArray& bytes) {
                for (const QByteArray& event : events.feed(bytes))
                    builder.add(event);
                if (onText)
                    onText(builder.textSoFar());
                return !builder.hasEnded();
            });
        if (response.status == 200) {
            // It may have answered whole, or streamed without saying so.
            for (const QByteArray& event :
                 response.body.contains("\ndata:") || response.body.startsWith("data:")
                     ? events.feed(response.body)
                     : QByteArrayList{response.body})
                builder.add(event);
            return builder.finished();
        }
        const std::optional<std::chrono::milliseconds> wait = waitBeforeRetry(response, attempt);
        if (!wait && response.retryAfter > 120s)
            throw ChatError(ChatFault::LongWait, errorOfStatus(response).detail());
        if (!wait)
            throw errorOfStatus(response);
        const std::lock_guard lock(m_mutex);
        m_hold = std::max(m_hold, QDeadlineTimer(*wait, Qt::PreciseTimer));
    }
}

ChatReply ChatClient::chat(const ChatRequest& request, const JobControl& control, const TextSoFar& onText)
{
    QJsonObject body = requestBody(m_endpoint, request);
    body["stream"] = true;
    body["stream_options"] = QJsonObject{{"include_usage", true}};
    for (;;) {
        try {
            for (const QString& field : rejectedFields())
                body.remove(field);
            const OpaqueJson sent = opaqueOf(body);
            ChatReply reply = chatWithRetries(sent.text.toUtf8(), control, onText);
            reply.model = body["model"].toString();
            reply.request = sent;
            return reply;
        } catch (const ChatError& error) {
            // A server that names a field which we can do without is asked again without it.
            static const QStringList dispensable{"response_format", "stream_options", "temperature"};
            const auto named = std::ranges::find_if(dispensable, [&](const QString& field) {
                return body.contains(field) && error.detail().contains(field);
            });
            if (error.fault() != ChatFault::Rejected || named == dispensable.end())
                throw withoutKey(error);
            const std::lock_guard lock(m_mutex);
            m_rejectedFields << *named;
        }
    }
}

QStringList ChatClient::rejectedFields() const
{
    const std::lock_guard lock(m_mutex);
    return m_rejectedFields;
}

QStringList ChatClient::models(const JobControl& control) const
{
    try {
        const HttpResponse response = exchange(requestTo("/models", {}), control);
        const QJsonDocument json = QJsonDocument::fromJson(response.body);
        if (response.status != 200)
            throw errorOfStatus(response);
        if (!json.isObject())
            throw ChatError(ChatFault::NotFound);
        QStringList ids;
        for (const auto& model : json["data"].toArray())
            ids << model[u"id"].toString();
        ids.sort();
        return ids;
    } catch (const ChatError& error) {
        throw withoutKey(error);
    }
}

void ChatClient::test(const JobControl& control)
{
    try {
        chat({{{.role = "user", .content = "Reply with one word: ready"}}}, control);
    } catch (const ChatError& error) {
        if (error.fault() != ChatFault::TooLong) // a talkative model is a working one
            throw;
    }
}

} // namespace secondturn
