#include "storage/assistant/jobrunner.h"

#include "models/common/containers.h"
#include "models/filter/attributes.h"
#include "models/study/scores.h"
#include "storage/history/corrections.h"
#include "storage/history/historystore.h"
#include "storage/json/json.h"
#include "storage/search/shortlist.h"
#include "storage/search/studyindex.h"
#include "storage/sqlite/connection.h"
#include "storage/study/identity.h"
#include "storage/tables/queryloader.h"
#include "storage/tables/querywriter.h"
#include "storage/tables/setupstore.h"

#include <QThread>

#include <atomic>
#include <deque>

namespace secondturn {

namespace {

class Runner
{
public:
    Runner(Study& study, const JobPlan& plan, ChatClient* client, const OwnClients& own,
           const JobControl& control)
        : m_study(study)
        , m_plan(plan)
        , m_client(client)
        , m_own(own)
        , m_control(control)
        , m_setup(readSetup(study))
        , m_report{.items = plan.items, .waiting = plan.waiting}
    {
    }

    void runStage(const Planner& planner, int concurrency)
    {
        m_nextQuery = 0;
        std::vector<std::unique_ptr<QThread>> workers;
        while (std::ssize(workers) < concurrency) {
            workers.emplace_back(QThread::create([&] { work(planner); }));
            workers.back()->start();
        }
        for (const std::unique_ptr<QThread>& worker : workers)
            worker->wait();
    }

    JobReport report() const { return m_report; }

private:
    struct Claimed {
        std::shared_ptr<const LabelledQuery> labelled; // which the item points into
        WorkItem item;
    };

    std::optional<Claimed> claim(const Planner& planner)
    {
        const std::lock_guard lock(m_mutex);
        if (m_stopped)
            return std::nullopt;
        m_control.report(m_report.done + std::ssize(m_report.failures), m_plan.items);
        while (m_ready.empty() && m_nextQuery < m_plan.queries.size()) {
            const auto labelled = std::make_shared<LabelledQuery>();
            m_study.read(
                [&](Connection& db) { *labelled = QueryLoader(db).load(m_plan.queries[m_nextQuery++]); });
            for (WorkItem& item : planner(*labelled, m_setup)) {
                if (item.run)
                    m_ready.push_back({labelled, std::move(item)});
            }
        }
        if (m_ready.empty())
            return std::nullopt;
        Claimed claimed = std::move(m_ready.front());
        m_ready.pop_front();
        return claimed;
    }

    void work(const Planner& planner)
    {
        try {
            while (const std::optional<Claimed> claimed = claim(planner)) {
                if (const std::optional<ItemResult> result = attempt(*claimed))
                    commit(planner, *claimed, *result);
            }
        } catch (const std::exception& error) {
            const std::lock_guard lock(m_mutex);
            stop(error);
        }
    }

    void stop(const std::exception& error)
    {
        if (!m_stopped.exchange(true))
            m_report.stopped =
                dynamic_cast<const Cancelled*>(&error) ? Tr::tr("Cancelled.") : messageOf(error);
    }

    /**
     * One refusal may be the item's fault, whatever its status. After several in a row a harmless request
     * decides, since bad items come in a row too: they are all that a second run has left.
     */
    void noteFailure(const Claimed& claimed, const ChatError& error, ChatClient& client,
                     const JobControl& control)
    {
        constexpr qsizetype suspiciousRun = 3;
        const std::lock_guard lock(m_mutex); // no other item starts meanwhile
        if (m_stopped)
            return;
        m_report.failures.push_back({claimed.labelled->query.id, claimed.item.name, messageOf(error)});
        m_unansweredInARow = error.cameWithAnAnswer() ? 0 : m_unansweredInARow + 1;
        if (m_unansweredInARow < suspiciousRun && !error.pointsAtEndpoint())
            return;
        try {
            client.requireAnswers(control);
        } catch (const ChatError& ofEndpoint) {
            m_report.failures.resize(m_report.failures.size() - m_unansweredInARow); // they were not at fault
            stop(ofEndpoint);
        }
        m_unansweredInARow = 0;
    }

    std::optional<ItemResult> attempt(const Claimed& claimed)
    {
        const JobControl control{
            {}, [this] { return m_stopped || (m_control.isCancelled && m_control.isCancelled()); }};
        ChatClient* asked = m_client;
        try {
            return claimed.item.run([&](const ChatRequest& request) {
                asked = request.system.isEmpty() ? m_client : m_own.at(request.system).get();
                return asked->chat(request, control);
            });
        } catch (const ChatError& error) {
            if (error.endsEverything() && asked != m_client)
                throw Error(Tr::tr("%1: %2").arg(asked->endpoint().title(), messageOf(error)));
            if (error.endsEverything())
                throw;
            noteFailure(claimed, error, *asked, control);
            return std::nullopt;
        }
    }

    void commit(const Planner& planner, const Claimed& claimed, const ItemResult& result)
    {
        const Key query = claimed.labelled->query.key;
        const Additions& added = result.additions;
        const bool isEmpty = added.isEmpty() && result.meta.text.isEmpty(); // what it needed has failed
        m_study.write([&](Connection& db) {
            const LabelledQuery now = QueryLoader(db).load(query);
            const std::vector<WorkItem> open = planner(now, m_setup);
            if (isEmpty ||
                !findBy(open, &WorkItem::name, claimed.item.name)) // another run has done it meanwhile
                return;
            if (m_batch == 0 ||
                !db.integer("SELECT 1 FROM history WHERE batch = ?", {m_batch})) // or that was rolled back
                m_batch = beginJob(db, m_plan.name);
            extendJob(db, m_batch, added);
            QueryWriter(db, m_batch).add(query, added);
            if (!result.meta.text.isEmpty())
                correctMeta(db, m_batch, now.query, mergeObjects(now.query.meta, result.meta));
            indexState(db, query);
        });
        const std::lock_guard lock(m_mutex);
        ++(isEmpty ? m_report.waiting : m_report.done);
        if (!isEmpty)
            m_unansweredInARow = 0;
        for (const auto& [name, values] : added.scores) {
            if (!name.startsWith(contrastPrefix))
                m_report.scores.insert(name);
        }
        if (!result.notice.isEmpty() && !m_report.notices.contains(result.notice))
            m_report.notices << result.notice;
        for (const auto& [candidate, followUp] : added.followUps) {
            m_report.abstentions += followUp.isAbstention();
            m_report.leaks += followUp.leaked;
        }
    }

    Study& m_study;
    const JobPlan& m_plan;
    ChatClient* m_client;
    const OwnClients& m_own;
    const JobControl& m_control;
    const StudySetup m_setup;
    std::atomic_bool m_stopped = false;
    qint64 m_batch = 0; // used only in the writer's turn
    std::mutex m_mutex; // for all below
    JobReport m_report;
    qsizetype m_unansweredInARow = 0; // the last so many failures
    size_t m_nextQuery = 0;
    std::deque<Claimed> m_ready;
};

} // namespace

JobPlan planJob(const Study& study, const ModelJob& job, const Filter& filter, qint64 limit,
                const JobControl& control)
{
    refusePack(study);
    JobPlan plan;
    study.read([&](Connection& db) {
        const StudySetup setup = readSetup(db);
        const auto add = [&](const LabelledQuery& labelled) {
            if (!filter.matches(labelled, setup))
                return true;
            ++plan.matched;
            const qint64 before = plan.items;
            for (const Planner& planner : job) {
                for (const WorkItem& item : planner(labelled, setup)) {
                    ++(item.run ? plan.items : plan.waiting);
                    plan.requests += item.requests;
                    if (!item.run && !plan.needs.contains(item.needs))
                        plan.needs << item.needs;
                }
            }
            if (plan.items > before)
                plan.queries.push_back(labelled.query.key);
            return plan.matched < limit;
        };
        QueryLoader(db).forEachWhile(control, add, shortlistFor(db, filter, setup).get());
    });
    return plan;
}

Spending spendingOf(const ChatClient& client, const OwnClients& own)
{
    Spending total = client.spending();
    for (const auto& [system, each] : own) {
        const Spending spent = each->spending();
        total.requests += spent.requests;
        total.tokens.prompt += spent.tokens.prompt;
        total.tokens.completion += spent.tokens.completion;
    }
    return total;
}

JobReport runJob(Study& study, const ModelJob& job, const JobPlan& plan, ChatClient* client, int concurrency,
                 const JobControl& control, const OwnClients& own)
{
    Runner runner(study, plan, client, own, control);
    for (const Planner& planner : job)
        runner.runStage(planner, concurrency);
    JobReport report = runner.report();
    if (client) {
        report.spending = spendingOf(*client, own);
        report.dialects = client->dialects();
        report.notices << client->notices();
    }
    for (const auto& [system, each] : own) {
        report.dialects.merge(each->dialects());
        report.notices << each->notices();
    }
    report.notices.removeDuplicates();
    return report;
}

} // namespace secondturn
