#include "storage/analysis/blockreader.h"

#include "storage/sqlite/connection.h"
#include "storage/study/identity.h"

#include <QScopeGuard>
#include <QThread>

#include <bit>
#include <condition_variable>
#include <future>
#include <numeric>

namespace secondturn {

namespace {

constexpr qint64 resultEntry = -1;
constexpr Key mostUncached = 3 * queriesPerStamp;

/** A small block costs little to read again, but each one costs something to merge. */
Key blockSizeFor(Key lastKey)
{
    constexpr Key mostBlocks = 1024;
    constexpr Key sizeWithoutCache = 16; // so that a few queries with a crowd of raters use every core too
    if (lastKey <= mostUncached)
        return sizeWithoutCache;
    return queriesPerStamp * static_cast<Key>(std::bit_ceil(
                                 static_cast<quint64>(lastKey / (mostBlocks * queriesPerStamp) + 1)));
}

} // namespace

/** Hands the blocks out to threads, and merges them in order as they come back. */
class BlockReader::Pass
{
public:
    Pass(BlockReader& reader, const MakeBlock& make, const std::vector<Key>* only, size_t stride)
        : m_reader(reader)
        , m_make(make)
        , m_only(only)
        , m_stride(stride)
        , m_count((reader.blockCount() + stride - 1) / stride)
    {
    }

    size_t count() const { return m_count; }

    /** A helper's snapshot may be a little newer. It leaves the blocks that differ there to the first thread.
     */
    void work(Connection& db, const Stamps& seen, const JobControl& control)
    {
        auto stopOthers = qScopeGuard([this] { m_next = m_count; });
        const QueryLoader loader(db);
        const bool hasOneSnapshot = db.text("PRAGMA journal_mode") == "wal";
        const bool isFirst = &db == &m_reader.m_db;
        if (!isFirst && seen.study != m_reader.m_stamps.study)
            return stopOthers.dismiss();
        for (size_t turn = take(isFirst); turn < m_count; turn = take(isFirst)) {
            control.report(static_cast<qint64>(turn), static_cast<qint64>(m_count));
            db.letWritersIn();
            const size_t block = turn * m_stride;
            if (m_reader.stampOf(seen, block) == m_reader.stampOf(m_reader.m_stamps, block)) {
                handIn(turn, tallied(db, loader, block, hasOneSnapshot));
            } else {
                const std::lock_guard lock(m_mutex);
                m_left.push_back(turn);
            }
        }
    }

private:
    size_t take(bool isFirst)
    {
        const std::lock_guard lock(m_mutex);
        if (!isFirst || m_left.empty())
            return m_next++;
        const size_t turn = m_left.back();
        m_left.pop_back();
        return turn;
    }

    std::unique_ptr<Block> tallied(Connection& db, const QueryLoader& loader, size_t number,
                                   bool hasOneSnapshot)
    {
        std::optional<TallyCache>& cache = m_reader.m_cache;
        const auto entry = static_cast<qint64>(number);
        const size_t stamp = m_reader.stampOf(m_reader.m_stamps, number);
        std::unique_ptr<Block> block = m_make();
        if (std::optional<std::string> bytes = cache ? cache->find(entry, stamp) : std::nullopt) {
            block->read(std::move(*bytes));
            return block;
        }
        const Key first = entry * m_reader.m_blockSize + 1;
        const Key last = std::min(first + m_reader.m_blockSize - 1, m_reader.lastKey());
        std::vector<Key> keys(last - first + 1);
        std::iota(keys.begin(), keys.end(), first);
        if (m_only)
            keys.assign(std::ranges::lower_bound(*m_only, first), std::ranges::upper_bound(*m_only, last));
        loader.takeEach([&](LabelledQuery& labelled) { block->add(loader, labelled); }, keys);
        // Under a rollback journal a long read lets writers in, and what it then reads is not what was
        // stamped.
        if (!hasOneSnapshot && m_reader.stampOf(Stamps::read(db), number) != stamp)
            m_reader.m_hasChanged = true;
        else if (cache)
            cache->store(entry, stamp, block->bytes());
        return block;
    }

    /** Whoever finds nobody merging does so for all, while the others read on. */
    void handIn(size_t turn, std::unique_ptr<Block> block)
    {
        constexpr size_t mostWaiting = 16;
        std::unique_lock lock(m_mutex);
        m_waiting[turn] = std::move(block);
        m_mergerLeft.wait(lock, [this] { return !m_isMerging || m_waiting.size() < mostWaiting; });
        if (std::exchange(m_isMerging, true))
            return;
        const auto leave = qScopeGuard([&] {
            if (!lock.owns_lock())
                lock.lock();
            m_isMerging = false;
            m_mergerLeft.notify_all();
        });
        for (; m_waiting.contains(m_merged); ++m_merged) {
            std::unique_ptr<Block> next = std::move(m_waiting.extract(m_merged).mapped());
            lock.unlock();
            next->merge();
            next.reset();
            lock.lock();
        }
    }

    BlockReader& m_reader;
    const MakeBlock& m_make;
    const std::vector<Key>* m_only;
    size_t m_stride;
    size_t m_count;
    std::atomic<size_t> m_next = 0;
    std::mutex m_mutex; // for all below
    std::condition_variable m_mergerLeft;
    std::map<size_t, std::unique_ptr<Block>> m_waiting;
    std::vector<size_t> m_left;
    size_t m_merged = 0;
    bool m_isMerging = false;
};

BlockReader::BlockReader(const Study& study, Connection& db, const std::optional<QStringList>& scope,
                         Depends depends)
    : m_study(study)
    , m_db(db)
    , m_stamps(Stamps::read(db))
    , m_depends(depends)
    , m_blockSize(blockSizeFor(m_stamps.lastKey))
{
    if (scope && lastKey() > mostUncached)
        m_cache.emplace(readIdentity(db).study, *scope);
}

size_t BlockReader::blockCount() const
{
    return (lastKey() + m_blockSize - 1) / m_blockSize;
}

size_t BlockReader::stampOf(const Stamps& stamps, size_t block) const
{
    const auto last = std::min(static_cast<Key>(block + 1) * m_blockSize, stamps.lastKey);
    std::vector<qint64> parts{stamps.study, m_depends == Depends::OnAssignmentsToo ? stamps.assignments : 0,
                              m_blockSize, last};
    for (auto key = static_cast<Key>(block) * m_blockSize; key < last; key += queriesPerStamp)
        parts.push_back(stamps.blocks[key / queriesPerStamp]);
    return qHashBits(parts.data(), parts.size() * sizeof(qint64));
}

size_t BlockReader::wholeStamp() const
{
    std::vector<size_t> parts(blockCount());
    for (size_t block = 0; block < parts.size(); ++block)
        parts[block] = stampOf(m_stamps, block);
    return qHashBits(parts.data(), parts.size() * sizeof(size_t));
}

std::optional<std::string> BlockReader::result()
{
    return m_cache ? m_cache->find(resultEntry, wholeStamp()) : std::nullopt;
}

void BlockReader::storeResult(std::string bytes)
{
    if (m_cache && !m_hasChanged)
        m_cache->store(resultEntry, wholeStamp(), std::move(bytes));
}

size_t BlockReader::sampleStride() const
{
    constexpr Key sampled = 12'000;
    return std::max<Key>(lastKey() / sampled, 1);
}

std::optional<double> BlockReader::sampleShare()
{
    constexpr Key worthASample = 36'000;
    Key unread = 0;
    for (size_t block = 0; m_cache && block < blockCount() && unread < worthASample; ++block)
        unread += m_cache->has(static_cast<qint64>(block), stampOf(m_stamps, block)) ? 0 : m_blockSize;
    return unread < worthASample ? std::nullopt : std::optional(1 / static_cast<double>(sampleStride()));
}

void BlockReader::read(const MakeBlock& make, const JobControl& control, const std::vector<Key>* only,
                       Part part)
{
    constexpr int mostThreads = 8;
    Pass pass(*this, make, only, part == Part::Sample ? sampleStride() : 1);
    const auto help = [&] { m_study.read([&](Connection& db) { pass.work(db, Stamps::read(db), {}); }); };
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 <
           std::min<size_t>(pass.count(), std::min(QThread::idealThreadCount(), mostThreads)))
        helpers.push_back(std::async(std::launch::async, help));
    pass.work(m_db, m_stamps, control);
    m_db.letWritersIn(); // a helper may be waiting behind a writer that waits for this reader
    std::ranges::for_each(helpers, &std::future<void>::get);
    pass.work(m_db, m_stamps, control);
}

} // namespace secondturn
