#include "storage/team/merge.h"

#include "models/team/blinding.h"
#include "models/team/conflicts.h"
#include "models/team/packedlabels.h"
#include "storage/sqlite/connection.h"
#include "storage/tables/batch.h"
#include "storage/tables/setupstore.h"
#include "storage/team/receivedpack.h"

#include <QFileInfo>
#include <deque>

namespace secondturn {

namespace {

/** Goes through the study once, and joins to each query what every pack has on it. */
class PackMerger
{
public:
    using Arrived = std::vector<std::pair<Key, Additions>>;
    using Store = std::function<void(const Arrived&)>;

    PackMerger(const Study& study, const QStringList& paths, const JobControl& control)
        : m_study(study)
    {
        refusePack(study);
        for (const QString& path : paths) {
            control.report(std::ssize(m_packs), paths.size());
            const ReceivedPack& pack = m_packs.emplace_back(path, study, control);
            m_summary.packs.push_back({.path = path,
                                       .annotator = pack.owner().name,
                                       .isOnRecord = pack.isOnRecord(),
                                       .drafts = pack.drafts()});
        }
    }

    MergeSummary run(const Store& store, const JobControl& control)
    {
        const QString secret = readIdentity(m_study).secret;
        const StudySetup setup = readSetup(m_study);
        // Short snapshots, with the writing between them: under a rollback journal a reader blocks its own
        // writes.
        constexpr Key queriesPerSnapshot = 100;
        for (Key from = 1, last = 1; from <= last; from += queriesPerSnapshot) {
            m_study.read([&](Connection& db) {
                const QueryLoader loader(db);
                last = loader.queryCount();
                for (Rows rows = db.select("SELECT key, dataset, id FROM queries WHERE key BETWEEN ? AND ?",
                                           {from, std::min(last, from + queriesPerSnapshot - 1)});
                     rows.next();) {
                    const Key query = rows.integer();
                    const QString dataset = rows.text();
                    control.report(query, last);
                    join(loader, query, packedId(secret, dataset, rows.text()), setup);
                }
            });
            if (!m_waiting.empty())
                store(std::exchange(m_waiting, {}));
        }
        std::ranges::for_each(m_packs, &ReceivedPack::requireAllClaimed);
        return m_summary;
    }

private:
    void join(const QueryLoader& loader, Key query, const QString& id, const StudySetup& setup)
    {
        std::optional<LabelledQuery> merged;
        std::set<QString> owners;
        for (size_t i = 0; i < m_packs.size(); ++i) {
            ReceivedPack& pack = m_packs[i];
            const std::optional<Key> key = pack.claim(id);
            if (!key)
                continue;
            if (!merged) {
                merged = loader.load(query);
                m_summary.newConflicts -= std::ssize(conflictsOf(*merged));
            }
            Additions added;
            try {
                const LabelledQuery packed = pack.load(*key);
                added = newLabelsIn(*merged, packed, pack.owner(), setup);
                m_summary.packs[i].add(packed, added);
            } catch (const Error& error) {
                pack.refuse(messageOf(error));
            }
            append(*merged, added);
            owners.insert(pack.owner().name);
            if (!added.isEmpty())
                m_waiting.emplace_back(query, std::move(added));
        }
        for (const QString& owner : owners)
            m_summary.quality[owner].add(*merged, owner);
        m_summary.newConflicts += merged ? std::ssize(conflictsOf(*merged)) : 0;
    }

    const Study& m_study;
    std::deque<ReceivedPack> m_packs;
    MergeSummary m_summary;
    Arrived m_waiting;
};

} // namespace

MergeSummary previewMerge(const Study& study, const QStringList& packs, const JobControl& control)
{
    return PackMerger(study, packs, control.part(0, 0.3))
        .run([](const PackMerger::Arrived&) {}, control.part(0.3, 1));
}

MergeSummary mergePacks(Study& study, const QStringList& packs, const JobControl& control)
{

    PackMerger all(study, packs, control.part(0, 0.2));
    QStringList names;
    for (const QString& path : packs)
        names << QFileInfo(path).fileName();
    Batch batch(study, names);
    const auto store = [&](const PackMerger::Arrived& arrived) {
        study.write(
            [&](Connection& db) {
                for (const auto& [query, additions] : arrived)
                    batch.writer(db).add(query, additions);
            },
            Study::Durability::Crash);
    };
    MergeSummary summary = all.run(store, control.part(0.2, 0.8));
    batch.finish(control.part(0.8, 1));
    return summary;
}

} // namespace secondturn
