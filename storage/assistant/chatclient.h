#pragma once

#include "storage/assistant/chatchannel.h"

#include <set>

namespace secondturn {

/** Talks to one endpoint. Its calls block, any number of threads may make them, and they throw ChatError or
 * Cancelled. */
class ChatClient
{
public:
    /** Throws Error for an address that checkedAddress() refuses. */
    ChatClient(Endpoint endpoint, const QString& key, Pacer::Duration firstWait = std::chrono::seconds(1));

    const Endpoint& endpoint() const { return m_endpoint; }
    /** On a first refusal it finds out what the server takes, and asks again in that way. */
    ChatReply chat(const ChatRequest& request, const JobControl& control = {}, const TextSoFar& onText = {});
    QStringList models(const JobControl& control = {});
    /** Asks for a word with every parameter, since a list of models proves neither the key nor the model. */
    Dialect test(const JobControl& control = {});
    /** Throws unless the model that last failed answers a harmless request. */
    void requireAnswers(const JobControl& control = {});

    Spending spending() const { return m_channel.spending(); }
    /** How requests are sent by now, for each model that has answered. */
    std::map<QString, Dialect> dialects() const;
    /** Sentences on all that is not sent as the endpoint says. */
    QStringList notices() const;

private:
    /** What requests have shown about one model of the server. */
    struct Findings {
        Dialect dialect;
        std::set<std::pair<double, QString>> taken; // temperatures and schemas that the dialect works with
        std::optional<ChatError> refusesAll;        // until it next answers
        PromptCheck promptCheck;
    };

    Findings findings(const QString& model) const;
    void note(const QString& model, const std::function<void(Findings&)>& change);
    std::unique_lock<std::timed_mutex> turnToProbe(const JobControl& control);

    ChatReply ask(const ChatRequest& request, const JobControl& control, const TextSoFar& onText);
    /** The dialect that the server takes for such a request, found by trials unless it is known. */
    Dialect provenDialect(const ChatRequest& request, const JobControl& control);
    void requireWholePrompt(const ChatRequest& request, PromptCount reported, const JobControl& control);

    Endpoint m_endpoint;
    ChatChannel m_channel;
    std::timed_mutex m_probing; // one thread finds out for all
    mutable std::mutex m_mutex; // for all below
    std::map<QString, Findings> m_findings;
    QString m_lastFailedModel;
};

} // namespace secondturn
