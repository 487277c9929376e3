#include "storage/tables/queryloader.h"

#include "storage/json/columns.h"
#include "storage/sqlite/connection.h"
#include "storage/tables/rangereader.h"

#include <future>

namespace secondturn {

QueryLoader::QueryLoader(Connection& db, Detail detail, View view, std::optional<qint64> pendingBatch)
    : m_db(db)
    , m_detail(detail)
    , m_view(view)
    , m_lastBatch(pendingBatch ? *pendingBatch : *db.integer("SELECT id FROM last_batch"))
{
}

qint64 QueryLoader::queryCount() const
{
    return lastKey() - *m_db.integer("SELECT count(*) FROM queries WHERE undone OR withdrawn");
}

Key QueryLoader::lastKey() const
{
    // Keys are consecutive and an unfinished batch holds the last ones, so halving finds the end.
    Key known = 0;
    for (Key highest = m_db.integer("SELECT max(key) FROM queries").value_or(0), key = highest;
         known < highest; key = (known + highest + 1) / 2) {
        if (m_db.integer("SELECT batch <= ? FROM queries WHERE key >= ? ORDER BY key LIMIT 1",
                         {m_lastBatch, key}) == 1)
            known = key;
        else
            highest = key - 1;
    }
    return known;
}

std::optional<Key> QueryLoader::find(const QString& dataset, const QString& id) const
{
    return m_db.integer("SELECT key FROM queries WHERE dataset = ? AND id = ? AND undone = 0 AND batch <= ?",
                        {dataset, id, m_lastBatch});
}

LabelledQuery QueryLoader::load(Key key) const
{
    return std::move(load(key, key).front());
}

QueryLoader::Chunk QueryLoader::load(Key first, Key last) const
{
    return readRange(
        m_db,
        {first, last, m_lastBatch, m_detail == Detail::Everything, m_detail != Detail::NoDialogues, m_view},
        m_annotators);
}

std::vector<Assignment> QueryLoader::assignmentsOf(const LabelledQuery& standing) const
{
    const Key query = standing.query.key;
    std::vector<Assignment> assignments;
    for (
        Rows rows = m_db.select(
            "SELECT intent, candidates, name, packed, s.id FROM assignments s JOIN annotators a ON a.id = annotator WHERE query = ? AND s.batch <= ? ORDER BY s.id",
            {query, m_lastBatch});
        rows.next();) {
        const Task given{query, rows.maybe(&Rows::integer), keysFromColumn(rows.text())};
        const std::optional<Task> task = standingTask(standing, given);
        const QString name = rows.text();
        // Two of someone's tasks may have shrunk to one, or two annotators been joined.
        const auto isTheSame = [&](const Assignment& other) {
            return other.annotator == name && other.task == task;
        };
        if (task && std::ranges::none_of(assignments, isTheSame))
            assignments.push_back({*task, name, rows.boolean(), rows.integer()});
    }
    return assignments;
}

void QueryLoader::inChunks(const JobControl& control, qint64 size, const std::function<bool(Chunk)>& take,
                           const std::vector<Key>* only) const
{
    const qint64 total = only ? std::ssize(*only) : lastKey();
    const auto keyAt = [only](qint64 place) { return only ? (*only)[place] : place + 1; };
    for (qint64 done = 0; done < total;) {
        control.report(done, total);
        m_db.letWritersIn();
        Chunk chunk;
        for (const qint64 end = std::min(done + size, total); done < end;) {
            const Key first = keyAt(done);
            Key last = first;
            while (++done < end && keyAt(done) == last + 1)
                ++last;
            if (Chunk run = load(first, last); chunk.empty())
                chunk = std::move(run);
            else
                std::ranges::move(run, std::back_inserter(chunk));
        }
        std::erase_if(chunk, [this](const LabelledQuery& labelled) {
            const Tombstones& stones = labelled.tombstones;
            return m_view == View::Standing ? stones.hidesQuery() : m_view == View::Kept && stones.isUndone;
        });
        if (!take(std::move(chunk)))
            return;
    }
}

void QueryLoader::forEachWhile(const JobControl& control,
                               const std::function<bool(const LabelledQuery&)>& visit,
                               const std::vector<Key>* only) const
{
    inChunks(
        control, 32, [&](const Chunk& chunk) { return std::ranges::all_of(chunk, std::ref(visit)); }, only);
}

void QueryLoader::forEach(const JobControl& control, const std::function<void(const LabelledQuery&)>& visit,
                          const std::vector<Key>* only) const
{
    forEachWhile(
        control,
        [&](const LabelledQuery& labelled) {
            visit(labelled);
            return true;
        },
        only);
}

void QueryLoader::takeEach(const std::function<void(LabelledQuery&)>& take,
                           const std::vector<Key>& only) const
{
    inChunks(
        {}, 32,
        [&](Chunk chunk) {
            std::ranges::for_each(chunk, std::ref(take));
            return true;
        },
        &only);
}

void QueryLoader::forEachChunk(const JobControl& control, const std::function<void(Chunk&)>& visit,
                               const std::vector<Key>* only) const
{
    Chunk visited;
    std::future<void> visiting = std::async(std::launch::deferred, [] {});
    inChunks(
        control, 256,
        [&](Chunk next) {
            visiting.get();
            std::swap(visited, next); // the old one is freed by the thread that allocated it
            visiting = std::async(std::launch::async, [&] { visit(visited); });
            return true;
        },
        only);
    visiting.get();
}

} // namespace secondturn
