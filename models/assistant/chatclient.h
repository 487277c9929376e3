#pragma once

#include "models/assistant/chat.h"
#include "models/assistant/endpoint.h"
#include "models/assistant/httpexchange.h"

#include <QDeadlineTimer>

#include <mutex>

namespace secondturn {

constexpr const char* keyVariable = "SECONDTURN_API_KEY";

struct Spending {
    qint64 requests = 0;
    TokenUsage tokens; // as far as the server reports them
};

/** Talks to one endpoint. Its calls block, any number of threads may make them, and they throw ChatError or
 * Cancelled. */
class ChatClient
{
public:
    using TextSoFar = std::function<void(const QString&)>;

    /** Throws Error for an address that checkedAddress() refuses. */
    ChatClient(Endpoint endpoint, QString key);

    const Endpoint& endpoint() const { return m_endpoint; }
    /** Waits and tries again where the server is busy. A wait that it asks for holds every thread. */
    ChatReply chat(const ChatRequest& request, const JobControl& control = {}, const TextSoFar& onText = {});
    QStringList models(const JobControl& control = {}) const;
    /** Asks for a word, since a list of models proves neither the key nor the model. */
    void test(const JobControl& control = {});
    Spending spending() const;

private:
    HttpRequest requestTo(const QString& route, const QByteArray& body) const;
    ChatReply chatWithRetries(const QByteArray& body, const JobControl& control, const TextSoFar& onText);
    void waitForTurn(const JobControl& control);
    QStringList rejectedFields() const;
    ChatError withoutKey(const ChatError& error) const;

    Endpoint m_endpoint;
    QString m_key;
    mutable std::mutex m_mutex;
    QDeadlineTimer m_hold;
    QStringList m_rejectedFields;
    Spending m_spending;
};

} // namespace secondturn
