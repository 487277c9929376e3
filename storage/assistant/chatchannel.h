#pragma once

#include "models/assistant/endpoint.h"
#include "storage/assistant/httpexchange.h"
#include "storage/assistant/pacer.h"
#include "storage/assistant/replybuilder.h"

#include <mutex>

namespace secondturn {

struct Spending {
    qint64 requests = 0; // every one that was sent, with retries and trials
    TokenUsage tokens;   // as far as the server reports them
};

using TextSoFar = std::function<void(const QString&)>;

/** Carries requests to one address: it guards the key, keeps to the server's pace, and counts. */
class ChatChannel
{
public:
    ChatChannel(const Endpoint& endpoint, const QString& key, Pacer::Duration firstWait);

    /** Tries again where waiting may help. A wait holds every thread. */
    ReplyBuilder post(const OpaqueJson& body, const JobControl& control, const TextSoFar& onText = {});
    QByteArray get(const QString& route, const JobControl& control);
    QByteArray postTo(const QString& route, const QByteArray& body, const JobControl& control);

    Spending spending() const;
    /** Whether there is a key that can't go to this address safely. */
    bool withholdsKey() const { return m_withholdsKey; }
    /** The error as it may be shown: short, and without the key, which some servers quote. */
    ChatError presentable(const ChatError& error) const;

private:
    void patiently(const JobControl& control, const std::function<void()>& send,
                   const std::function<void()>& beforeRetry = {});
    HttpRequest requestTo(const QString& route, const QByteArray& body);
    Pacer::Time waitForTurn(const JobControl& control);
    ReplyBuilder postOnce(const QByteArray& body, const JobControl& control, const TextSoFar& onText);

    QString m_address;
    std::chrono::seconds m_silence;
    bool m_withholdsKey;
    QString m_key;
    mutable std::mutex m_mutex; // for all below
    Pacer m_pacer;
    Spending m_spending;
};

} // namespace secondturn
