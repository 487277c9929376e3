// The part of TaskQueue that counts.

#include "storage/annotate/taskqueue.h"

#include "storage/json/columns.h"
#include "storage/search/studyindex.h"
#include "storage/sqlite/connection.h"

namespace secondturn {

TaskProgress TaskQueue::progress(const JobControl& control) const
{
    if (!m_venue.isBrowser)
        catchUpIndex(*m_study, control);
    TaskProgress sum;
    m_study->read([&](Connection& db) {
        if (usesLeases(db)) {
            sum = Leasing::progressOf(db, m_row);
            return;
        }
        // The index doesn't tell a skip from a label, so the queries with a skip are counted one by one.
        const std::vector<Key> withSkips = db.integers(
            "SELECT DISTINCT query FROM judgments WHERE annotator = ? AND skipped IS NOT NULL AND batch <= (SELECT id FROM last_batch)",
            {m_row});
        for (const Key query : withSkips) {
            control.throwIfCancelled();
            sum.add(tasksOf(db, query).progress);
        }
        Rows others = db.select(
            hasAssignments(db)
                ? "SELECT sum(done), count(*) FROM assignments WHERE annotator = ?1 AND NOT lapsed AND batch <= (SELECT id FROM last_batch) AND query NOT IN (SELECT value FROM json_each(?2))"
                : "SELECT sum(tasks), (SELECT sum(tasks) FROM query_states WHERE query NOT IN (SELECT value FROM json_each(?2))) FROM tasks_done WHERE annotator = ?1 AND query NOT IN (SELECT value FROM json_each(?2))",
            {m_row, toColumn(withSkips)});
        others.next();
        sum.add({.done = others.integer(), .total = others.integer()});
    });
    return sum;
}

TaskProgress TaskQueue::progressOn(Key query) const
{
    TaskProgress part;
    m_study->read([&](Connection& db) { part = tasksOf(db, query).progress; });
    return part;
}

} // namespace secondturn
