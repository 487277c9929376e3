#pragma once

#include "models/common/backgroundjob.h"
#include "models/protocol/tasksession.h"

namespace secondturn {

class ChatClient;

/** Asks the models for what the task's cards are waiting for, and drops what they no longer are. */
class LiveAnswers : public QObject
{
    Q_OBJECT

public:
    /** Nothing in it names a model or a server. */
    struct State {
        QString textSoFar;
        bool isRunning = true;
        std::optional<ChatFault> fault; // none while it runs, or once the annotator has stopped it
    };

    void follow(const TaskSession* session);
    /** Null for a card that isn't waiting. */
    const State* stateOf(size_t card) const;
    void stopOrRetry(size_t card);

signals:
    void changed(size_t card);
    void answered(size_t card, const secondturn::ChatReply& reply);

private:
    struct Call {
        TaskSession::LiveRequest request;
        State state;
        std::shared_ptr<BackgroundJob> job; // null while nothing is being asked
    };

    /** Kept from turn to turn, so that what a server takes is found out only once. */
    struct KnownClient {
        Endpoint endpoint;
        QString key;
        std::shared_ptr<ChatClient> client;
    };

    std::shared_ptr<ChatClient> clientFor(const Endpoint& endpoint, const QString& key);
    void start(size_t card);
    void ask(size_t card, const QString& key);
    void end(size_t card, std::optional<ChatFault> fault);

    std::optional<Task> m_task;
    std::map<size_t, Call> m_calls;
    std::map<QString, KnownClient> m_clients; // by the endpoint's id
};

} // namespace secondturn
