#include "storage/team/merge.h"

#include "models/team/conflicts.h"
#include "models/team/packedlabels.h"
#include "storage/history/latelabels.h"
#include "storage/sqlite/connection.h"
#include "storage/tables/batch.h"
#include "storage/tables/setupstore.h"
#include "storage/team/packreader.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QThread>

#include <deque>
#include <future>

namespace secondturn {

namespace {

/** Goes through the study once, and joins to each query what every pack has on it. */
class PackMerger
{
public:
    struct Arrival {
        Key query = 0;
        Additions added;
        LateLabels late;
    };
    using Arrived = std::vector<Arrival>;
    using Store = std::function<void(const Arrived&)>;

    PackMerger(const Study& study, const QStringList& paths, const JobControl& control)
        : m_study(study)
    {
        refusePack(study);
        std::deque<std::future<std::unique_ptr<ReceivedPack>>> opening; // each is checked from end to end
        for (qsizetype next = 0; const QString& path : paths) {
            control.report(std::ssize(m_packs), paths.size());
            for (; next < paths.size() && std::ssize(opening) < std::min(QThread::idealThreadCount(), 4);
                 ++next)
                opening.push_back(std::async(std::launch::async, [&, next] {
                    return std::make_unique<ReceivedPack>(paths[next], study,
                                                          JobControl{{}, control.isCancelled});
                }));
            const ReceivedPack& pack = *m_packs.emplace_back(opening.front().get());
            opening.pop_front();
            m_summary.packs.push_back({.path = path,
                                       .annotator = pack.owner().name,
                                       .isOnRecord = pack.isOnRecord(),
                                       .drafts = pack.drafts()});
        }
    }

    MergeSummary run(const Store& store, const JobControl& control)
    {
        const StudySetup setup = readSetup(m_study);
        const auto readFrom = [this](Key first) {
            return std::async(std::launch::async,
                              [this, first] { return readStretch(m_study, m_packs, first); });
        };
        // Each stretch is joined while the next is read and the last is stored.
        std::future<void> storing = std::async(std::launch::deferred, [] {});
        for (std::future<PackedStretch> reading = readFrom(1); reading.valid();) {
            const PackedStretch stretch = reading.get();
            if (!stretch.isLast())
                reading = readFrom(stretch.end);
            joinAll(stretch, setup, control);
            storing.get();
            storing = std::async(std::launch::async, store, std::exchange(m_waiting, {}));
        }
        storing.get();
        std::ranges::for_each(m_packs, &ReceivedPack::requireAllClaimed);
        return m_summary;
    }

private:
    static LabelledQuery standingOf(LabelledQuery whole)
    {
        applyTombstones(whole, View::Standing);
        return whole;
    }

    /** An undone query may have been imported again under its id. The keys of its parts tell which the pack
     * has. */
    static bool isMeant(Connection& db, const LabelledQuery& stored, const Query& packed)
    {
        if (!stored.tombstones.isUndone)
            return true;
        if (!packed.candidates.empty())
            return stored.query.candidate(packed.candidates.front().key) != nullptr;
        const std::optional<Key> again = QueryLoader(db).find(stored.query.dataset, stored.query.id);
        return !again ||
               (stored.query.text == packed.text && QueryLoader(db).load(*again).query.text != packed.text);
    }

    /** In short snapshots, since under a rollback journal a reader holds the writer up. */
    void joinAll(const PackedStretch& stretch, const StudySetup& setup, const JobControl& control)
    {
        constexpr std::chrono::milliseconds longestSnapshot(30);
        control.throwIfCancelled();
        for (auto next = stretch.copies.begin(); next != stretch.copies.end();) {
            m_study.read([&](Connection& db) {
                const QueryLoader loader(db, QueryLoader::Detail::Everything, View::Whole);
                const QDeadlineTimer deadline(longestSnapshot);
                do {
                    control.report(next->first, stretch.lastKey);
                    join(db, loader, next->first, stretch, setup);
                } while (++next != stretch.copies.end() && !deadline.hasExpired());
            });
        }
    }

    void join(Connection& db, const QueryLoader& loader, Key query, const PackedStretch& stretch,
              const StudySetup& setup)
    {
        std::optional<LabelledQuery> merged;
        qint64 conflictsBefore = 0;
        std::set<QString> owners;
        for (const auto& [i, key] : stretch.copies.at(query)) {
            ReceivedPack& pack = *m_packs[i];
            if (pack.isClaimed(key))
                continue;
            if (!merged) {
                merged = loader.load(query);
                conflictsBefore = std::ssize(conflictsOf(standingOf(*merged)));
            }
            Additions added;
            std::optional<LateLabels> late;
            const LabelledQuery& packed = stretch.contents[i].at(key);
            try {
                if (!isMeant(db, *merged, packed.query))
                    continue;
                added = newLabelsIn(*merged, packed, pack.owner(), setup, [&](Additions& labels) {
                    late.emplace(db, *merged, packed.query, labels);
                });
                m_summary.packs[i].add(packed, added);
            } catch (const Error& error) {
                pack.refuse(messageOf(error));
            }
            pack.claim(key);
            owners.insert(pack.owner().name);
            if (!late)
                continue;
            append(*merged, added);
            late->addTo(merged->tombstones);
            m_summary.packs[i].setAside += late->judgmentsSetAside();
            m_waiting.push_back({query, std::move(added), *late});
        }
        if (!merged || merged->tombstones.hidesQuery())
            return;
        const LabelledQuery standing = standingOf(std::move(*merged));
        for (const QString& owner : owners)
            m_summary.quality[owner].add(standing, owner);
        m_summary.newConflicts += std::ssize(conflictsOf(standing)) - conflictsBefore;
    }

    const Study& m_study;
    ReceivedPacks m_packs;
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
    Batch batch(study, names, control);
    const auto store = [&](const PackMerger::Arrived& arrived) {
        constexpr qint64 fewestPerCommit = 300;
        for (auto next = arrived.begin(); next != arrived.end();) {
            batch.bulk().write([&](Connection& db) {
                QueryWriter writer = batch.writer(db);
                for (qint64 left = fewestPerCommit * batch.bulk().factor(); left > 0 && next != arrived.end();
                     --left, ++next) {
                    writer.addLabels(next->query, next->added);
                    next->late.store(db);
                }
            });
        }
    };
    MergeSummary summary = all.run(store, control.part(0.2, 0.8));
    batch.finish(control.part(0.8, 1));
    return summary;
}

} // namespace secondturn
