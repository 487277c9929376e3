#include "storage/team/packreader.h"

#include "models/team/blinding.h"
#include "storage/sqlite/connection.h"

#include <QThread>

#include <future>

namespace secondturn {

namespace {

/** Goes through the study's ids in short snapshots, since under a rollback journal a reader holds writers up.
 */
PackedStretch findCopies(const Study& study, const ReceivedPacks& packs, Key first)
{
    constexpr qint64 mostBytes = 12 << 20; // they take about six times that in memory
    constexpr Key mostQueries = 20'000;
    constexpr Key queriesPerSnapshot = 200;
    const QString secret = readIdentity(study).secret;
    PackedStretch stretch{.end = first, .lastKey = first};
    for (qint64 bytes = 0; !stretch.isLast() && bytes < mostBytes && stretch.end - first < mostQueries;) {
        study.read([&](Connection& db) {
            stretch.lastKey = QueryLoader(db).lastKey();
            const Key from =
                std::exchange(stretch.end, std::min(stretch.lastKey + 1, stretch.end + queriesPerSnapshot));
            for (Rows rows =
                     db.select("SELECT key, dataset, id FROM queries WHERE key >= ? AND key < ? ORDER BY key",
                               {from, stretch.end});
                 rows.next();) {
                const Key query = rows.integer();
                if (bytes >= mostBytes) {
                    stretch.end = query;
                    return;
                }
                const QString dataset = rows.text();
                const QString id = packedId(secret, dataset, rows.text());
                for (size_t pack = 0; pack < packs.size(); ++pack) {
                    if (const std::optional<Key> key = packs[pack]->find(id)) {
                        stretch.copies[query].push_back({pack, *key});
                        bytes += packs[pack]->bytesPerQuery();
                    }
                }
            }
        });
    }
    return stretch;
}

} // namespace

PackedStretch readStretch(const Study& study, const ReceivedPacks& packs, Key first)
{
    PackedStretch stretch = findCopies(study, packs, first);
    std::vector<std::set<Key>> keys(packs.size());
    for (const auto& [query, copies] : stretch.copies) {
        for (const auto& [pack, key] : copies)
            keys[pack].insert(key);
    }
    stretch.contents.resize(packs.size());
    std::atomic<size_t> next = 0;
    const auto load = [&] {
        for (size_t pack = next++; pack < packs.size(); pack = next++)
            stretch.contents[pack] = packs[pack]->load(keys[pack]);
    };
    constexpr int busyCores = 2; // one joins the labels, and one stores them
    std::vector<std::future<void>> helpers;
    while (std::ssize(helpers) + 1 < std::min(QThread::idealThreadCount() - busyCores, 4))
        helpers.push_back(std::async(std::launch::async, load));
    load();
    std::ranges::for_each(helpers, &std::future<void>::get);
    return stretch;
}

} // namespace secondturn
