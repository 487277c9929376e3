#pragma once

#include "models/assistant/modeljob.h"
#include "models/filter/filter.h"
#include "storage/assistant/chatclient.h"
#include "storage/study/study.h"

namespace secondturn {

constexpr int mostConcurrency = 64;

/** What a job has left to do. */
struct JobPlan {
    std::vector<Key> queries;
    qint64 items = 0;
    qint64 requests = 0; // at most, not counting retries and trials
    qint64 waiting = 0;  // items that need other work first
    QStringList needs;
    qint64 matched = 0; // queries, with or without work
    QString name;       // for the history
};

/** Over the first `limit` queries that match. It contacts nothing. */
JobPlan planJob(const Study& study, const ModelJob& job, const Filter& filter, qint64 limit,
                const JobControl& control = {});

struct FailedItem {
    QString query;
    QString item;
    QString problem;
};

struct JobReport {
    qint64 items = 0;
    qint64 done = 0;
    qint64 waiting = 0;
    qint64 abstentions = 0;
    qint64 leaks = 0;
    std::set<QString> scores; // the names of those that it stored
    std::vector<FailedItem> failures;
    Spending spending;
    std::map<QString, Dialect> dialects; // in which each model was asked
    QStringList notices;                 // on what was not sent as it was asked for
    QString stopped;                     // why it ended early

    bool succeeded() const { return failures.empty() && stopped.isEmpty(); }
};

/** By the system whose dialogues each continues. */
using OwnClients = std::map<QString, std::shared_ptr<ChatClient>>;

/** What these have spent together. */
Spending spendingOf(const ChatClient& client, const OwnClients& own);

/**
 * Runs up to `concurrency` items at a time, and commits each as it ends. A failing item is listed and the
 * rest go on, unless the endpoint turns out to be at fault. `client` is null for a job that asks no model.
 * `control` is called on several threads.
 */
JobReport runJob(Study& study, const ModelJob& job, const JobPlan& plan, ChatClient* client, int concurrency,
                 const JobControl& control = {}, const OwnClients& own = {});

} // namespace secondturn
