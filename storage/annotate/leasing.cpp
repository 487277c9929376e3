#include "storage/annotate/leasing.h"

#include "models/common/containers.h"
#include "models/protocol/standing.h"
#include "models/team/quality.h"
#include "storage/json/columns.h"
#include "storage/sqlite/connection.h"
#include "storage/tables/setupstore.h"

namespace secondturn {

namespace {

// The index only proposes. In each statement ?1 is the annotator, leases that expire after ?2 count, and ?3
// is now.
constexpr const char* unmetQueries = R"(
    SELECT query FROM query_states s INDEXED BY wanted_queries
    WHERE wanted > 0 AND place >= 0 AND wanted > (SELECT count(*) FROM leases l WHERE l.query = s.query AND expires > ?2) AND ?3 > 0
        AND NOT EXISTS (SELECT 1 FROM tasks_done d WHERE d.query = s.query AND annotator = ?1) ORDER BY place, query)";
// Not while enough others are at work who haven't met the query.
constexpr const char* queriesBeyondTheOthers = R"(
    SELECT query FROM query_states s INDEXED BY wanted_queries
    WHERE wanted > 0 AND place >= 0 AND tasks > (SELECT tasks FROM tasks_done d WHERE d.query = s.query AND annotator = ?1)
        AND wanted > (SELECT count(*) FROM leases l WHERE iif(l.query = s.query, expires > ?2, expires > ?3
            AND NOT EXISTS (SELECT 1 FROM tasks_done d WHERE d.query = s.query AND d.annotator = l.annotator))) ORDER BY place, query)";
constexpr const char* allOpenQueries = R"(
    SELECT query FROM query_states s INDEXED BY wanted_queries
    WHERE wanted > 0 AND place >= 0 AND tasks > coalesce((SELECT tasks FROM tasks_done d WHERE d.query = s.query AND annotator = ?1), 0) AND ?2 + ?3 > 0 ORDER BY place, query)";

constexpr qint64 abandonedFor = std::chrono::milliseconds(std::chrono::days(1)).count();

} // namespace

Leasing::Leasing(Connection& db, const Annotator& annotator, qint64 row, std::chrono::milliseconds leaseTime)
    : m_db(db)
    , m_loader(db, QueryLoader::Detail::NoDialogues)
    , m_annotator(annotator)
    , m_row(row)
    , m_protocol(readProtocol(db))
    , m_now(QDateTime::currentMSecsSinceEpoch())
    , m_expires(m_now + leaseTime.count())
{
}

TaskProgress Leasing::progressOf(Connection& db, qint64 row)
{
    Rows counts = db.select(R"(
        SELECT total(skipped IS NULL), total(skipped IS NOT NULL) FROM judgments j
        WHERE annotator = ? AND NOT undone AND NOT adjudication AND batch <= (SELECT id FROM last_batch)
            AND NOT EXISTS (SELECT 1 FROM judgments later WHERE later.query = j.query AND later.replaces = j.uuid)
            AND NOT EXISTS (SELECT 1 FROM known_answers k WHERE k.query = j.query AND purpose = 'practice'))",
                            {row});
    counts.next();
    TaskProgress progress{counts.integer(), counts.integer()};
    const std::optional<qint64> quota =
        db.integer("SELECT tasks FROM participants JOIN crowds ON id = crowd WHERE annotator = ?", {row});
    progress.total = quota.value_or(0);
    progress.isOpenEnded = !quota;
    return progress;
}

qint64 Leasing::horizonOf(Regard regard) const
{
    return regard == Regard::AlsoAbandoned ? 0
           : regard == Regard::Live        ? m_now
                                           : std::numeric_limits<qint64>::max() / 2;
}

std::optional<Offer> Leasing::offerOn(Key query, Regard regard) const
{
    std::vector<Lease> leases;
    for (
        Rows rows = m_db.select(
            "SELECT intent, candidates, name FROM leases JOIN annotators ON id = annotator WHERE query = ? AND expires > ? AND annotator <> ?",
            {query, horizonOf(regard), m_row});
        rows.next();)
        leases.push_back({{query, rows.maybe(&Rows::integer), keysFromColumn(rows.text())}, rows.text()});
    const LabelledQuery labelled = m_loader.load(query);
    return offerFor(m_annotator.name, labelled, m_loader.assignmentsOf(labelled), leases, m_protocol);
}

std::optional<Task> Leasing::practice() const
{
    for (
        const Key query : m_db.integers(
            "SELECT query FROM query_states s WHERE place < 0 AND tasks > coalesce((SELECT tasks FROM tasks_done d WHERE d.query = s.query AND annotator = ?), 0) ORDER BY place, query",
            {m_row})) {
        if (const std::optional<Offer> offer = offerOn(query, Regard::Nobody))
            return offer->task;
    }
    return std::nullopt;
}

bool Leasing::hasPassedPractice(double share) const
{
    Quality quality;
    qint64 tasks = 0; // a skipped one is not passed
    for (const Key query : m_db.integers("SELECT query FROM query_states WHERE place < 0 AND tasks > 0")) {
        const LabelledQuery labelled = m_loader.load(query);
        quality.add(labelled, m_annotator.name);
        tasks += std::ssize(labelled.knownAnswers);
    }
    return static_cast<double>(quality.practice.passed) >= share * static_cast<double>(tasks) - 1e-9;
}

std::optional<Task> Leasing::dueCheck(qint64 due) const
{
    // Each annotator meets them in an order of their own. A skipped one isn't met, so another comes.
    std::vector<Key> unmet;
    for (
        Rows rows = m_db.select(
            "SELECT DISTINCT query, EXISTS (SELECT 1 FROM judgments j WHERE j.query = k.query AND +annotator = ?1 AND skipped IS NULL) FROM known_answers k WHERE purpose = 'check' ORDER BY (query * 7919 + ?1 * 104729) * (query + ?1) % 65521",
            {m_row});
        rows.next();) {
        const Key query = rows.integer();
        if (rows.boolean())
            --due;
        else
            unmet.push_back(query);
    }
    for (const Key query : due > 0 ? unmet : std::vector<Key>()) {
        const LabelledQuery labelled = m_loader.load(query);
        for (const KnownAnswer& known : labelled.knownAnswers) {
            if (canShow(labelled, known.task) &&
                standingOf(labelled, m_annotator.name, known.task) == TaskStanding::Open)
                return known.task;
        }
    }
    return std::nullopt;
}

/** A crowd has no known size, so nothing is beyond it. */
bool Leasing::isBeyondTheOthers(Key query) const
{
    if (m_db.integer(
            "SELECT 1 FROM crowds WHERE hash IS NOT NULL OR id IN (SELECT crowd FROM participants WHERE annotator = ?)",
            {m_row}))
        return false;
    const LabelledQuery labelled = m_loader.load(query);
    const int wanted = peopleWanted(labelled, m_loader.assignmentsOf(labelled), m_protocol);
    return wanted > m_db.integer(R"(
        SELECT count(*) FROM (SELECT 1 FROM annotators a
            WHERE NOT excluded AND (EXISTS (SELECT 1 FROM links WHERE annotator = a.id) OR EXISTS (SELECT 1 FROM leases WHERE annotator = a.id))
                AND NOT EXISTS (SELECT 1 FROM participants WHERE annotator = a.id) AND id NOT IN (SELECT annotator FROM judgments WHERE query = ?1) LIMIT ?2))",
                                 {query, wanted});
}

PairBalance Leasing::balance() const
{
    std::map<QString, int> shared;
    for (Rows rows = m_db.select(R"(
             SELECT name, count(*) FROM (SELECT query, intent, candidates FROM judgments WHERE annotator = ?1 AND skipped IS NULL ORDER BY id DESC LIMIT 200) own
             CROSS JOIN judgments other ON other.query = own.query AND other.intent IS own.intent AND other.candidates = own.candidates
             CROSS JOIN annotators a ON a.id = other.annotator
             WHERE other.annotator <> ?1 AND other.skipped IS NULL AND kind = 'person' AND own.query NOT IN (SELECT query FROM known_answers) GROUP BY name)",
                                 {m_row});
         rows.next();) {
        const QString name = rows.text();
        shared[name] = rows.smallInteger();
    }
    return {shared, *m_db.integer("SELECT count(*) FROM leases WHERE annotator <> ?", {m_row})};
}

std::optional<Task> Leasing::bestOf(const char* proposals, Regard regard) const
{
    constexpr int mostCompared = 6;
    constexpr int mostTried = 400; // the index may lag far behind
    std::optional<PairBalance> pairs;
    std::optional<Task> best;
    double lowest = 0;
    int compared = 0;
    int tried = 0;
    for (Rows rows = m_db.select(proposals, {m_row, horizonOf(regard), m_now});
         compared < mostCompared && ++tried <= mostTried && rows.next();) {
        const std::optional<Offer> offer = offerOn(rows.integer(), regard);
        if (!offer)
            continue;
        if (m_protocol.overlap < 2)
            return offer->task;
        if (!pairs)
            pairs = balance();
        ++compared;
        if (const double cost = pairs->costOf(*offer); !best || cost < lowest)
            std::tie(best, lowest) = std::pair(offer->task, cost);
        if (lowest == 0)
            break;
    }
    return best;
}

std::variant<Task, QueueEnd> Leasing::choose()
{
    if (m_db.integer("SELECT excluded FROM annotators WHERE id = ?", {m_row}) ==
        1) // their labels would fill nothing
        return QueueEnd::Finished;
    const TaskProgress progress = progressOf(m_db, m_row);
    const std::optional<qint64> quota = progress.isOpenEnded ? std::nullopt : std::optional(progress.total);
    if (quota && progress.done >= *quota)
        return QueueEnd::Finished;
    // Otherwise skipping everything would lead to the finish address.
    if (constexpr qint64 alwaysAllowed = 5;
        quota &&
        m_db.integer(
            "SELECT count(DISTINCT query) FROM judgments WHERE annotator = ? AND skipped IS NOT NULL",
            {m_row}) > std::max(*quota, alwaysAllowed))
        return QueueEnd::NotAdmitted;
    if (const std::optional<Task> task = practice())
        return *task;
    // Someone who is in stays in, even if the lead adds practice later.
    if (Rows crowd = m_db.select(
            "SELECT pass_share FROM participants JOIN crowds ON id = crowd WHERE annotator = ?", {m_row});
        progress.done == 0 && crowd.next() && !hasPassedPractice(crowd.real()))
        return QueueEnd::NotAdmitted;
    if (const std::optional<Task> task = dueCheck(checksDue(m_annotator.name, progress.done, quota)))
        return *task;
    // Further rounds of the user that they have just played, and further users if the team is too small to
    // avoid that. A query gives no training pair until most of its intents are played.
    if (const std::optional<Key> last = m_db.integer(
            "SELECT query FROM judgments WHERE annotator = ? ORDER BY id DESC LIMIT 1", {m_row})) {
        if (const std::optional<Offer> offer = offerOn(*last, Regard::Live);
            offer && (!offer->isSecondIntent || isBeyondTheOthers(*last)))
            return offer->task;
    }
    // A task that someone began and left goes out last, since they may yet submit it.
    for (const char* proposals : {unmetQueries, queriesBeyondTheOthers}) {
        for (const Regard regard : {Regard::AlsoAbandoned, Regard::Live}) {
            if (const std::optional<Task> task = bestOf(proposals, regard))
                return *task;
        }
    }
    const std::optional<Task> inOthersHands = bestOf(allOpenQueries, Regard::Nobody);
    if (inOthersHands && m_protocol.overlap == 0)
        return *inOthersHands;
    const bool indexLags =
        m_db.integer(
                "SELECT 1 FROM stale WHERE (last > first OR first NOT IN (SELECT query FROM query_states)) AND batch <= (SELECT id FROM last_batch)")
            .has_value();
    return inOthersHands || indexLags ? QueueEnd::NothingFree : QueueEnd::Finished;
}

std::variant<Task, QueueEnd> Leasing::claim()
{
    std::optional<Task> held;
    if (Rows own = m_db.select("SELECT query, intent, candidates FROM leases WHERE annotator = ?", {m_row});
        own.next())
        held = {own.integer(), own.maybe(&Rows::integer), keysFromColumn(own.text())};
    if (held && hold(*held, false))
        return *held;
    m_db.run(
        "DELETE FROM leases AS l WHERE annotator = ?1 OR expires < ?2 - ?3 OR (expires < ?2 AND NOT EXISTS (SELECT 1 FROM drafts d WHERE d.annotator = l.annotator AND d.query = l.query))",
        {m_row, m_now, abandonedFor});
    const std::variant<Task, QueueEnd> chosen = choose();
    if (const Task* task = std::get_if<Task>(&chosen))
        hold(*task, true);
    return chosen;
}

bool Leasing::hold(const Task& task, bool isBegun)
{
    if (!isBegun) {
        const LabelledQuery labelled = m_loader.load(task.query);
        const qint64 others = *m_db.integer(
            "SELECT count(*) FROM leases WHERE query = ? AND intent IS ? AND candidates = ? AND expires > ? AND annotator <> ?",
            {task.query, task.intent, toColumn(task.candidates), m_now, m_row});
        const bool isForEveryone =
            m_protocol.overlap == 0 || findBy(labelled.knownAnswers, &KnownAnswer::task, task);
        if (!canShow(labelled, task) || standingOf(labelled, m_annotator.name, task) != TaskStanding::Open ||
            (!isForEveryone &&
             labelsWanted(labelled, task, m_loader.assignmentsOf(labelled), m_protocol) <= others))
            return false;
    }
    m_db.run("REPLACE INTO leases (annotator, query, intent, candidates, expires) VALUES (?, ?, ?, ?, ?)",
             {m_row, task.query, task.intent, toColumn(task.candidates), m_expires});
    return true;
}

} // namespace secondturn
