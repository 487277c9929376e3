#pragma once

#include "models/statistics/merging.h"
#include "storage/analysis/tallycache.h"
#include "storage/study/study.h"
#include "storage/tables/changes.h"
#include "storage/tables/queryloader.h"

namespace secondturn {

/**
 * Reads a study block by block, on every core, and reads again only the blocks that have changed. Cached or
 * not, the same tallies are merged in the same order, so the figures are the same to the last digit.
 */
class BlockReader
{
public:
    /** One block's tally, of whatever type. */
    class Block
    {
    public:
        Block() = default;
        virtual ~Block() = default;
        Q_DISABLE_COPY_MOVE(Block)

        virtual void add(const QueryLoader& loader, LabelledQuery& labelled) = 0;
        virtual std::string bytes() = 0;
        virtual void read(std::string bytes) = 0;
        /** Into the sum. Blocks are merged one at a time, in order. */
        virtual void merge() = 0;
    };
    using MakeBlock = std::function<std::unique_ptr<Block>()>;

    enum class Depends { OnQueries, OnAssignmentsToo };
    enum class Part { Whole, Sample };

    /** Within the snapshot of `db`. With no scope nothing is cached. */
    BlockReader(const Study& study, Connection& db, const std::optional<QStringList>& scope,
                Depends depends = Depends::OnQueries);

    Key lastKey() const { return m_stamps.lastKey; }
    /** The share of the study in a sample, if so much of it must be read that one is worth showing first. */
    std::optional<double> sampleShare();
    /** Visits every query that stands, or `only` those, which are sorted. */
    void read(const MakeBlock& make, const JobControl& control, const std::vector<Key>* only = nullptr,
              Part part = Part::Whole);

    /** What was made of the study as it is now. */
    std::optional<std::string> result();
    void storeResult(std::string bytes);

private:
    class Pass;

    size_t blockCount() const;
    size_t sampleStride() const;
    size_t stampOf(const Stamps& stamps, size_t block) const;
    size_t wholeStamp() const;

    const Study& m_study;
    Connection& m_db;
    Stamps m_stamps;
    Depends m_depends;
    Key m_blockSize;
    std::optional<TallyCache> m_cache;
    std::atomic_bool m_hasChanged = false; // while it was read
};

} // namespace secondturn
