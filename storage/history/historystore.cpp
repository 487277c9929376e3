#include "storage/history/historystore.h"

#include "models/common/jsonview.h"
#include "models/common/tr.h"
#include "storage/json/columns.h"
#include "storage/json/json.h"
#include "storage/sqlite/connection.h"

#include <nlohmann/json.hpp>

namespace secondturn {

std::vector<HistoryEntry> readHistory(Connection& db)
{
    std::vector<HistoryEntry> entries;
    for (
        Rows rows = db.select(
            "SELECT number, kind, time, sources, queries, intents, candidates, follow_ups, judgments, corrections, scores, undone IS NOT NULL FROM history ORDER BY number");
        rows.next();)
        entries.push_back({rows.integer(),
                           rows.term<ChangeKind>(),
                           timeFromText(rows.text()),
                           textsFromColumn(rows.text()),
                           {rows.integer(), rows.integer(), rows.integer(), rows.integer(), rows.integer(),
                            rows.integer(), rows.integer()},
                           rows.boolean()});
    return entries;
}

std::vector<HistoryEntry> readHistory(const Study& study)
{
    std::vector<HistoryEntry> entries;
    study.read([&](Connection& db) { entries = readHistory(db); });
    return entries;
}

qint64 recordChange(Connection& db, qint64 batch, const HistoryEntry& entry, const Vocabulary& vocabulary)
{
    const ChangeCounts& added = entry.added;
    const Json ids{{"tags", toJson(vocabulary.tags)},
                   {"criteria", toJson(vocabulary.criteria)},
                   {"questions", toJson(vocabulary.questions)}};
    return db.insert(
        "INSERT INTO history (batch, kind, time, sources, queries, intents, candidates, follow_ups, judgments, corrections, scores, vocabulary) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        {batch, entry.kind, toText(QDateTime::currentDateTimeUtc()), toColumn(entry.sources), added.queries,
         added.intents, added.candidates, added.followUps, added.judgments, added.corrections, added.scores,
         dumpText(ids)});
}

Vocabulary readVocabulary(Connection& db, qint64 number)
{
    const JsonView stored(db.text("SELECT vocabulary FROM history WHERE number = ?", {number}).toUtf8());
    const auto ids = [&](const QString& name) {
        QStringList list;
        for (const JsonView& id : stored[name].items())
            list << id.text();
        return list;
    };
    return {ids("tags"), ids("criteria"), ids("questions")};
}

qint64 beginJob(Connection& db, const QString& name)
{
    const qint64 batch = -db.lastRowOf("history") - 1;
    recordChange(db, batch, {.kind = ChangeKind::Job, .sources = {name}});
    return batch;
}

void extendJob(Connection& db, qint64 batch, const Additions& added)
{
    size_t scores = 0;
    for (const auto& [name, values] : added.scores)
        scores += values.size();
    if (!db.run(
            "UPDATE history SET intents = intents + ?, candidates = candidates + ?, follow_ups = follow_ups + ?, judgments = judgments + ?, scores = scores + ? WHERE batch = ? AND undone IS NULL",
            {added.intents.size(), added.candidates.size(), added.followUps.size(), added.judgments.size(),
             scores, batch}))
        throw Error(Tr::tr("The job was undone while it ran."));
}

SetAsideCounts countSetAside(Connection& db, qint64 batch)
{
    Rows row = db.select(R"(
        WITH own AS (
            SELECT DISTINCT query, uuid FROM set_aside s WHERE batch = ? AND (query, uuid) NOT IN overruled AND NOT EXISTS (
                SELECT 1 FROM set_aside o WHERE o.query = s.query AND o.uuid = s.uuid AND o.candidate = 0 AND o.batch <> s.batch))
        SELECT
            (SELECT count(*) FROM own JOIN judgments l USING (query, uuid) WHERE NOT undone
                AND NOT EXISTS (SELECT 1 FROM judgments later WHERE later.query = l.query AND later.replaces = l.uuid AND NOT later.undone)),
            (SELECT count(*) FROM own JOIN first_looks l USING (query, uuid) WHERE NOT undone
                AND NOT EXISTS (SELECT 1 FROM first_looks later WHERE later.query = l.query AND later.replaces = l.uuid AND NOT later.undone)))",
                         {batch});
    row.next();
    return {row.integer(), row.integer()};
}

} // namespace secondturn
