#include "storage/search/likeness.h"

#include "storage/assistant/embedder.h"
#include "storage/sqlite/connection.h"

namespace secondturn {

TextSpace readTextSpace(const Study& study, std::optional<QueryKeys> queries, Embedder* embedder,
                        const JobControl& control)
{
    std::vector<QueryText> texts;
    study.read([&](Connection& db) {
        if (!queries)
            queries = db.integers(
                "SELECT key FROM queries WHERE NOT undone AND NOT withdrawn AND batch <= (SELECT id FROM last_batch)");
        std::ranges::sort(*queries);
        for (const Key query : *queries) {
            control.throwIfCancelled();
            texts.push_back({query, db.text("SELECT text FROM queries WHERE key = ?", {query})});
        }
    });
    const std::vector<Embedding> embeddings =
        embedder ? embedder->embed(texts, control) : std::vector<Embedding>();
    return {std::move(texts), embeddings};
}

QHash<Key, QString> textsOfOriginals(Connection& db, const JobControl& control)
{
    NearDuplicates duplicates;
    // With the withdrawn ones, so that withdrawing a query moves no other.
    for (
        Rows rows = db.select(
            "SELECT key, text FROM queries WHERE NOT undone AND batch <= (SELECT id FROM last_batch) ORDER BY key");
        rows.next();) {
        control.throwIfCancelled();
        const Key query = rows.integer();
        duplicates.add(query, rows.text());
    }
    QHash<Key, QString> originals;
    for (const QueryKeys& group : duplicates.groups(control)) {
        const QString text = db.text("SELECT text FROM queries WHERE key = ?", {group.front()});
        for (const Key query : std::span(group).subspan(1))
            originals.insert(query, text);
    }
    return originals;
}

} // namespace secondturn
