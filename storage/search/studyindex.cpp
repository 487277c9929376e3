#include "storage/search/studyindex.h"

#include "models/filter/attributes.h"
#include "models/filter/marks.h"
#include "models/filter/words.h"
#include "models/protocol/querystate.h"
#include "models/protocol/taskplan.h"
#include "models/study/sides.h"
#include "models/team/demand.h"
#include "storage/json/columns.h"
#include "storage/sqlite/connection.h"
#include "storage/study/identity.h"
#include "storage/tables/bulkwriter.h"
#include "storage/tables/changes.h"
#include "storage/tables/queryloader.h"
#include "storage/tables/setupstore.h"

#include <QDeadlineTimer>

#include <future>

namespace secondturn {

namespace {

struct IndexEntry {
    Key query;
    QueryState state;
    Marks marks;
    QString systems;
    QString tags;
    std::vector<std::pair<qint64, bool>> assignmentsDone;
    qint64 wanted = 0;
    bool mayHaveLapsed = false; // its other assignments
    QByteArray words;           // empty if they haven't changed
};

IndexEntry entryFor(const LabelledQuery& labelled, const StudySetup& setup, const QueryLoader& loader)
{
    QStringList systems;
    std::ranges::transform(labelled.query.candidates, std::back_inserter(systems), &Candidate::system);
    IndexEntry entry{labelled.query.key, QueryState(labelled, setup), marksOf(labelled, setup),
                     indexedNames(systems), indexedNames(tagsOf(labelled, setup.counted))};
    entry.mayHaveLapsed = labelled.tombstones.hidesQuery() || labelled.tombstones.hidesParts();
    const bool hasOverlap = setup.protocol.overlap > 0;
    const std::vector<Assignment> assignments =
        labelled.judgments.empty() && !entry.mayHaveLapsed && !hasOverlap ? std::vector<Assignment>()
                                                                          : loader.assignmentsOf(labelled);
    for (const Assignment& assignment : assignments)
        entry.assignmentsDone.emplace_back(assignment.id, isFinished(labelled, assignment));
    entry.wanted = hasOverlap ? 0 : entry.state.tasks;
    for (const Task& task : hasOverlap ? plannedTasks(labelled, setup.protocol) : std::vector<Task>())
        entry.wanted += labelsWanted(labelled, task, assignments, setup.protocol);
    return entry;
}

QByteArray wordsOf(const LabelledQuery& labelled)
{
    QString words;
    std::vector<const Judgment*> judgments;
    judgments.reserve(labelled.judgments.size());
    for (const Judgment& judgment : labelled.judgments)
        judgments.push_back(&judgment);
    anyTextOf(labelled, judgments, [&](const QString& text) {
        words.append(indexableText(text)).append(' ');
        return false;
    });
    return words.toUtf8();
}

/** Without the recorded turns, which most plays repeat and the index has from the start. */
QByteArray wordsOfLabels(const LabelledQuery& labelled)
{
    QStringList texts;
    for (const Judgment& judgment : labelled.judgments) {
        texts << judgment.note << judgment.flag.value_or(QString());
        for (const Play& play : judgment.plays) {
            for (const Turn& turn : play.turns)
                texts << turn.reply << turn.answer << sideAsText(turn.messages);
        }
    }
    for (const Candidate& candidate : labelled.query.candidates) {
        for (const FollowUp& followUp : candidate.followUps) {
            for (const Exchange& recorded : followUp.turns)
                texts.removeIf(
                    [&](const QString& text) { return text == recorded.reply || text == recorded.answer; });
        }
    }
    texts.removeAll(QString());
    return indexableText(texts.join(' ')).toUtf8();
}

void store(Connection& db, const IndexEntry& entry)
{
    // Where the query keeps its place, the shuffled indexes of the queue are left alone.
    if (!db.run(
            "UPDATE query_states SET marks = ?, systems = ?, tags = ? WHERE query = ? AND tasks = ? AND place = ? AND wanted = ?",
            {entry.marks, entry.systems, entry.tags, entry.query, entry.state.tasks, entry.state.place,
             entry.wanted}))
        db.run(
            "REPLACE INTO query_states (query, tasks, place, marks, systems, tags, wanted) VALUES (?, ?, ?, ?, ?, ?, ?)",
            {entry.query, entry.state.tasks, entry.state.place, entry.marks, entry.systems, entry.tags,
             entry.wanted});
    db.run("DELETE FROM tasks_done WHERE query = ?", {entry.query});
    for (const auto& [name, tasks] : entry.state.tasksSettled)
        db.run(
            "INSERT INTO tasks_done (query, annotator, tasks) SELECT ?, id, ? FROM annotators WHERE name = ?",
            {entry.query, tasks, name});
    if (entry.mayHaveLapsed)
        db.run("UPDATE assignments SET lapsed = 1 WHERE query = ? AND batch <= (SELECT id FROM last_batch)",
               {entry.query});
    for (const auto& [assignment, done] : entry.assignmentsDone)
        db.run("UPDATE assignments SET done = ?1, lapsed = 0 WHERE id = ?2 AND (done <> ?1 OR lapsed)",
               {done, assignment});
}

struct StaleRange {
    qint64 id = 0;
    Key first = 0;
    Key last = 0;
    NewText text = NewText::None;
};

/** The next few stale queries, worked out before the write lock is taken. */
struct Slice {
    std::pair<qint64, Key> start; // the range, and the query in it
    std::pair<qint64, Key> end;   // the same, just after the slice
    qint64 lastBatch = 0;
    qint64 newestRange = 0; // when it was read
    std::vector<IndexEntry> entries;
};

/** Of at most `size` queries, and fewer if they are large or slow to read. */
std::optional<Slice> prepareSlice(const Study& study, std::pair<qint64, Key> from, qint64 size)
{
    constexpr qint64 loadedAtOnce = 25;
    constexpr qint64 usualWordBytes = 2000;
    constexpr qint64 mostWordBytes = 8 << 20;
    const QDeadlineTimer deadline(std::chrono::microseconds(250) * size);
    std::optional<Slice> slice;
    study.read([&](Connection& db) {
        const StudySetup setup = readStoredSetup(db);
        const QueryLoader loader(db);
        const bool hasWords = !readIdentity(db).pack; // nobody browses a pack
        qint64 wordBytes = 0;
        for (
            Rows rows = db.select(
                "SELECT id, first, last, new_text FROM stale WHERE id >= ? AND batch <= (SELECT id FROM last_batch) ORDER BY id",
                {from.first});
            size > 0 && rows.next();) {
            StaleRange range{rows.integer(), rows.integer(), rows.integer(),
                             static_cast<NewText>(rows.integer())};
            range.first = range.id == from.first ? std::max(range.first, from.second) : range.first;
            for (Key first = range.first; size > 0 && first <= range.last; first = slice->end.second) {
                if (!slice)
                    slice = Slice{.start = {range.id, first},
                                  .lastBatch = *db.integer("SELECT id FROM last_batch"),
                                  .newestRange = *db.integer("SELECT max(id) FROM stale")};
                const Key last = std::min(range.last, first + std::min(size, loadedAtOnce) - 1);
                slice->end = {range.id, last + 1};
                for (const LabelledQuery& labelled : loader.load(first, last)) {
                    IndexEntry& entry = slice->entries.emplace_back(entryFor(labelled, setup, loader));
                    if (range.text != NewText::None && hasWords && !labelled.tombstones.hidesQuery())
                        entry.words =
                            range.text == NewText::OfLabels ? wordsOfLabels(labelled) : wordsOf(labelled);
                    wordBytes += entry.words.size();
                    size -= std::max<qint64>(1, entry.words.size() / usualWordBytes);
                }
                size = wordBytes > mostWordBytes || deadline.hasExpired() ? 0 : size;
            }
        }
    });
    return slice;
}

/** Only the oldest stale range is ever taken off, so an older reading can't follow a newer one. */
bool storeSlice(BulkWriter& bulk, const Slice& slice)
{
    bool isNext = false;
    bulk.write([&](Connection& db) {
        isNext =
            db.integer(
                "SELECT id = ?1 AND first = ?2 AND (SELECT id FROM last_batch) = ?3 FROM stale WHERE batch <= ?3 ORDER BY id LIMIT 1",
                {slice.start.first, slice.start.second, slice.lastBatch}) == 1;
        if (!isNext)
            return;
        for (const IndexEntry& entry : slice.entries) {
            // A label made since then has indexed its query, and the queue must not go back behind that.
            if (!db.integer("SELECT 1 FROM stale WHERE id > ? AND batch <= ? AND ? BETWEEN first AND last",
                            {slice.newestRange, slice.lastBatch, entry.query}))
                store(db, entry);
        }
        db.run(
            "DELETE FROM stale WHERE (id < ?1 OR id = ?1 AND last < ?2) AND id BETWEEN ?3 AND ?1 AND batch <= ?4",
            {slice.end.first, slice.end.second, slice.start.first, slice.lastBatch});
        db.run("UPDATE stale SET first = ?2 WHERE id = ?1", {slice.end.first, slice.end.second});
        for (const IndexEntry& entry : slice.entries) {
            if (!entry.words.isEmpty())
                db.run("INSERT INTO words (rowid, text) VALUES (?, ?)", {entry.query, entry.words});
        }
    });
    return isNext;
}

void mergeWords(Study& study, size_t queriesAdded)
{
    for (size_t step = 0; step <= queriesAdded / 50; ++step) {
        qint64 changes = 0;
        study.write(
            [&](Connection& db) {
                changes -= *db.integer("SELECT total_changes()");
                db.run("INSERT INTO words (words, rank) VALUES ('merge', 20)");
                changes += *db.integer("SELECT total_changes()");
            },
            Study::Durability::Crash);
        if (changes < 2) // which is how FTS5 says that it found nothing to do
            return;
    }
}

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

void catchUp(BulkWriter& bulk, const JobControl& control)
{
    constexpr qint64 smallestSlice = 400;
    Study& study = bulk.study();
    const auto sliceFrom = [&](std::pair<qint64, Key> start) {
        return prepareSlice(study, start, smallestSlice * bulk.factor());
    };
    const qint64 total = staleCount(study);
    qint64 done = 0;
    for (std::optional<Slice> slice = total > 0 ? sliceFrom({}) : std::nullopt; slice;) {
        control.report(std::min(done, total), total);
        auto next = std::async(std::launch::async, [&] { return sliceFrom(slice->end); });
        const bool wasStored = storeSlice(bulk, *slice);
        mergeWords(study, slice->entries.size());
        done += std::ssize(slice->entries);
        slice = next.get();
        if (!wasStored || !slice)
            slice = sliceFrom({});
    }
}

void ignoringErrors(const std::function<void()>& catchingUp)
{
    try {
        catchingUp();
    } catch (const Error&) {
        return; // the index catches up when it is next needed
    }
}

} // namespace

QString indexedNames(const QStringList& names)
{
    return '\n' + names.join('\n') + '\n';
}

void markStale(Connection& db, Key query, qint64 batch, NewText text)
{
    if (batch == 0) // a batch stamps its queries as it finishes
        stampQueries(db, query, query);
    // A range that the indexer can see never grows, since it may be reading that range now.
    if (batch == 0 ||
        !db.run(
            "UPDATE stale SET last = max(last, ?1) WHERE id = (SELECT max(id) FROM stale) AND batch = ?2 AND new_text = ?3 AND ?1 BETWEEN first AND last + 1",
            {query, batch, static_cast<int>(text)}))
        db.run("INSERT INTO stale (batch, first, last, new_text) VALUES (?2, ?1, ?1, ?3)",
               {query, batch, static_cast<int>(text)});
}

void markChanged(Connection& db, const std::vector<Key>& queries)
{
    for (auto next = queries.begin(); next != queries.end();) {
        const Key first = *next;
        Key last = first;
        while (++next != queries.end() && *next <= last + 1)
            last = *next;
        db.run("INSERT INTO stale (batch, first, last, new_text) VALUES (0, ?, ?, 1)", {first, last});
        stampQueries(db, first, last);
        db.run("UPDATE assignments SET done = 0, lapsed = 0 WHERE query BETWEEN ? AND ?", {first, last});
    }
}

void markAllStale(Connection& db)
{
    constexpr Key indexedAtOnce = 100;
    stampStudy(db);
    const qint64 count = QueryLoader(db).lastKey();
    if (count == 0)
        return;
    db.run("DELETE FROM stale WHERE NOT new_text");
    db.run("INSERT INTO stale (batch, first, last, new_text) VALUES (0, 1, ?, 0)", {count});
    indexState(db, 1, std::min(count, indexedAtOnce));
}

void indexState(Connection& db, Key first, Key last)
{
    const QueryLoader loader(db);
    const StudySetup setup = readStoredSetup(db);
    for (const LabelledQuery& labelled : loader.load(first, last))
        store(db, entryFor(labelled, setup, loader));
}

bool indexSome(Study& study)
{
    const std::optional<Slice> slice = prepareSlice(study, {}, 50);
    if (!slice)
        return false;
    BulkWriter bulk(study);
    return storeSlice(bulk, *slice);
}

void tryCatchingUp(Study& study, const JobControl& control)
{
    ignoringErrors([&] { catchUpIndex(study, control); });
}

void tryCatchingUp(BulkWriter& bulk, const JobControl& control)
{
    ignoringErrors([&] { catchUp(bulk, control); });
}

void catchUpIndex(Study& study, const JobControl& control)
{
    BulkWriter bulk(study);
    catchUp(bulk, control);
}

} // namespace secondturn
