#include "storage/study/studyindex.h"

#include "models/protocol/querystate.h"
#include "storage/sqlite/connection.h"
#include "storage/study/queryloader.h"
#include "storage/study/setupstore.h"

namespace secondturn {

namespace {

constexpr qint64 queriesPerSlice = 100;

class Indexer
{
public:
    explicit Indexer(Connection& db)
        : m_db(db)
        , m_setup(readSetup(db))
        , m_loader(db, QueryLoader::Detail::NoDialogues)
    {
    }

    void index(Key query)
    {
        const LabelledQuery labelled = m_loader.load(query);
        const QueryState state(labelled, m_setup);
        m_db.run("REPLACE INTO query_states VALUES (?, ?, ?)", {query, state.tasks, state.place});
        m_db.run("DELETE FROM tasks_done WHERE query = ?", {query});
        for (const auto& [name, tasks] : state.tasksDone)
            m_db.run("INSERT INTO tasks_done SELECT ?, id, ? FROM annotators WHERE name = ?",
                     {query, tasks, name});
        for (const Assignment& assignment : m_loader.assignmentsOf(query))
            m_db.run("UPDATE assignments SET done = ?1 WHERE id = ?2 AND done <> ?1",
                     {isFinished(labelled, assignment), assignment.id});
    }

    void indexSlice()
    {
        for (qint64 room = queriesPerSlice; room > 0;) {
            qint64 id = 0;
            Key next = 0;
            Key last = 0;
            if (Rows row = m_db.select(
                    "SELECT id, first, last FROM stale WHERE batch <= (SELECT id FROM last_batch) ORDER BY id DESC LIMIT 1");
                row.next())
                std::tie(id, next, last) = std::tuple{row.integer(), row.integer(), row.integer()};
            else
                return;
            for (; next <= last && room > 0; --room)
                index(next++);
            if (next > last)
                m_db.run("DELETE FROM stale WHERE id = ?", {id});
            else
                m_db.run("UPDATE stale SET first = ? WHERE id = ?", {next, id});
        }
    }

private:
    Connection& m_db;
    StudySetup m_setup;
    QueryLoader m_loader;
};

qint64 staleCount(const Study& study)
{
    qint64 count = 0;
    study.read([&](Connection& db) {
        count =
            db.integer("SELECT sum(last - first + 1) FROM stale WHERE batch <= (SELECT id FROM last_batch)")
                .value_or(0);
    });
    return count;
}

void writeSlice(Study& study)
{
    study.write([](Connection& db) { Indexer(db).indexSlice(); }, Study::Durability::Crash);
}

} // namespace

void markStale(Connection& db, Key query, qint64 batch)
{
    if (!db.run(
            "UPDATE stale SET last = max(last, ?1) WHERE id = (SELECT max(id) FROM stale) AND batch = ?2 AND new_text AND ?1 BETWEEN first AND last + 1",
            {query, batch}))
        db.run("INSERT INTO stale VALUES (NULL, ?2, ?1, ?1, 1)", {query, batch});
}

void markAllStale(Connection& db)
{
    db.run("DELETE FROM stale WHERE NOT new_text");
    db.run("INSERT INTO stale VALUES (NULL, 0, 1, ?, 0)", {QueryLoader(db).queryCount()});
    Indexer(db).indexSlice();
}

void indexState(Connection& db, Key query)
{
    Indexer(db).index(query);
}

bool indexSome(Study& study)
{
    if (staleCount(study) == 0)
        return false;
    writeSlice(study);
    return true;
}

void catchUpIndex(Study& study, const JobControl& control)
{
    for (qint64 total = staleCount(study); total > 0; total = staleCount(study)) {
        for (qint64 done = 0; done < total; done += queriesPerSlice) {
            control.report(done, total);
            writeSlice(study);
        }
    }
}

} // namespace secondturn
