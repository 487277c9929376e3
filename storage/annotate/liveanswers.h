#pragma once

#include "models/common/backgroundjob.h"
#include "models/protocol/tasksession.h"
#include "models/protocol/taskviewstate.h"

#include <deque>

namespace secondturn {

class ChatClient;

/** Asks the models for what the task's cards are waiting for, and drops what they no longer are. */
class LiveAnswers : public QObject
{
    Q_OBJECT

public:
    void follow(const TaskSession* session);
    /** Of the cards that are waiting. */
    LiveStates states() const;
    /** Beyond this many requests in an hour, a card gets no live answer. */
    void limitTo(int requestsPerHour) { m_mostPerHour = requestsPerHour; }
    void stopOrRetry(size_t card);

signals:
    void changed(size_t card);
    void answered(size_t card, const secondturn::ChatReply& reply);

private:
    struct Call {
        TaskSession::LiveRequest request;
        LiveState state;
        std::shared_ptr<BackgroundJob> job; // null while nothing is being asked
    };

    /** Kept from turn to turn, so that what a server takes is found out only once. */
    struct KnownClient {
        Endpoint endpoint;
        QString key;
        std::shared_ptr<ChatClient> client;
    };

    std::shared_ptr<ChatClient> clientFor(const Endpoint& endpoint, const QString& key);
    bool mayAsk();
    void start(size_t card);
    void ask(size_t card, const QString& key);
    void end(size_t card, std::optional<ChatFault> fault);

    std::optional<int> m_mostPerHour;
    std::deque<std::chrono::steady_clock::time_point> m_recentRequests;
    std::optional<Task> m_task;
    std::map<size_t, Call> m_calls;
    std::map<QString, KnownClient> m_clients; // by the endpoint's id
};

} // namespace secondturn
