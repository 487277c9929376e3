#include "storage/annotate/liveanswers.h"

#include "storage/assistant/access.h"
#include "storage/assistant/chatclient.h"

namespace secondturn {

namespace {

ChatFault faultOf(const std::exception_ptr& failure)
{
    try {
        std::rethrow_exception(failure);
    } catch (const ChatError& error) {
        return error.fault();
    } catch (const std::exception&) {
        return ChatFault::Unreachable;
    }
}

} // namespace

void LiveAnswers::follow(const TaskSession* session)
{
    const std::optional<Task> task = session ? std::optional(session->draft().task) : std::nullopt;
    const bool isAnotherTask = std::exchange(m_task, task) != task;
    for (size_t card = 0; card < maxCandidatesPerTask; ++card) {
        const std::optional<TaskSession::LiveRequest> wanted =
            session ? session->liveRequest(card) : std::nullopt;
        if (m_calls.contains(card) && (isAnotherTask || m_calls[card].request != wanted)) {
            end(card, {});
            m_calls.erase(card);
        }
        if (wanted && m_calls.try_emplace(card, Call{*wanted}).second)
            start(card);
    }
}

LiveStates LiveAnswers::states() const
{
    LiveStates all;
    for (const auto& [card, call] : m_calls) {
        all[card] = call.state;
        all[card].isServed = m_mostPerHour.has_value();
    }
    return all;
}

bool LiveAnswers::mayAsk()
{
    if (!m_mostPerHour)
        return true;
    const auto now = std::chrono::steady_clock::now();
    std::erase_if(m_recentRequests, [now](auto time) { return now - time > std::chrono::hours(1); });
    if (std::ssize(m_recentRequests) >= *m_mostPerHour)
        return false;
    m_recentRequests.push_back(now);
    return true;
}

void LiveAnswers::stopOrRetry(size_t card)
{
    if (!m_calls.contains(card))
        return;
    m_calls[card].state.isRunning ? end(card, {}) : start(card);
    emit changed(card);
}

void LiveAnswers::end(size_t card, std::optional<ChatFault> fault)
{
    Call& call = m_calls[card];
    if (call.job)
        call.job->abandon();
    call.job.reset();
    call.state = {{}, false, fault};
}

void LiveAnswers::start(size_t card)
{
    Call& call = m_calls[card];
    if (!isApproved(call.request.endpoint.address))
        return end(card, ChatFault::NotApproved);
    if (!mayAsk()) {
        end(card, {});
        call.state.isCapped = true;
        return;
    }
    call.state = {};
    // It may be ended from within its own callback.
    call.job.reset(new BackgroundJob, [](BackgroundJob* job) {
        job->abandon();
        job->deleteLater();
    });
    const std::weak_ptr job = call.job;
    withKey(
        call.request.endpoint.address, this,
        [this, card, job](const QString& key) {
            if (!job.expired())
                ask(card, key);
        },
        [this, card, job](const ChatError& error) {
            if (job.expired())
                return;
            end(card, error.fault());
            emit changed(card);
        });
}

std::shared_ptr<ChatClient> LiveAnswers::clientFor(const Endpoint& endpoint, const QString& key)
{
    KnownClient& known = m_clients[endpoint.id];
    if (!known.client || known.endpoint != endpoint || known.key != key)
        known = {endpoint, key, std::make_shared<ChatClient>(endpoint, key)};
    return known.client;
}

void LiveAnswers::ask(size_t card, const QString& key)
{
    const Call& call = m_calls[card];
    const auto onText = [this, card, job = std::weak_ptr(call.job)](const QString& text) {
        QMetaObject::invokeMethod(this, [this, card, job, text] {
            if (!job.expired() && std::exchange(m_calls[card].state.textSoFar, text) != text)
                emit changed(card);
        });
    };
    std::shared_ptr<ChatClient> client;
    try {
        client = clientFor(call.request.endpoint, key);
    } catch (const Error&) {
        return end(card, ChatFault::Unreachable); // an address that can't be used
    }
    call.job->start([client, chat = call.request.chat,
                     onText](const JobControl& control) { return client->chat(chat, control, onText); },
                    [this, card](const ChatReply& reply) {
                        m_calls.erase(card);
                        emit answered(card, reply);
                    },
                    [this, card](const std::exception_ptr& failure) {
                        // The server may be set up anew before the next try.
                        m_clients.erase(m_calls[card].request.endpoint.id);
                        end(card, faultOf(failure));
                        emit changed(card);
                    });
}

} // namespace secondturn
