#include "storage/import/storedqueries.h"

#include "storage/history/corrections.h"
#include "storage/json/columns.h"
#include "storage/sqlite/connection.h"
#include "storage/tables/queryloader.h"

namespace secondturn {

std::shared_ptr<LabelledQuery> StoredQueries::find(Connection& db, const Query& incoming)
{
    constexpr size_t fewestPartsKept = 30;
    constexpr size_t fewestPartsOfALargeOne = 150;
    constexpr size_t mostKept = 200;
    const QueryLoader loader(db, QueryLoader::Detail::Everything, View::Kept, m_batch);
    const std::optional<Key> key = loader.find(incoming.dataset, incoming.id);
    if (!key)
        return nullptr;
    const bool isKept = m_kept.contains(*key);
    auto stored = isKept ? m_kept.at(*key) : std::make_shared<LabelledQuery>(loader.load(*key));
    Query& query = stored->query;
    if (!isKept)
        overlayCorrections(db, m_batch, query);
    size_t parts = query.intents.size() + stored->judgments.size();
    for (const Candidate& candidate : query.candidates)
        parts += 1 + candidate.followUps.size();
    m_hasMetLargeOne = m_hasMetLargeOne || parts >= fewestPartsOfALargeOne;
    if (!isKept && parts >= fewestPartsKept && m_kept.size() < mostKept)
        m_kept[*key] = stored;
    return stored;
}

} // namespace secondturn
