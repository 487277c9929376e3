#pragma once

#include "storage/analysis/blockreader.h"
#include "storage/analysis/tallybytes.h"

namespace secondturn {

/** Makes blocks that start as copies of `blank`, take queries through `add`, and are merged into `sum`. */
template <typename Tally, typename Add>
BlockReader::MakeBlock blocksOf(const Tally& blank, Tally& sum, Merging how, Add add)
{
    class TypedBlock : public BlockReader::Block
    {
    public:
        TypedBlock(const Tally& blank, Tally& sum, Merging how, const Add& add)
            : m_tally(blank)
            , m_sum(sum)
            , m_how(how)
            , m_add(add)
        {
        }

        void add(const QueryLoader& loader, LabelledQuery& labelled) override
        {
            m_add(m_tally, loader, labelled);
        }
        std::string bytes() override { return bytesOf(m_tally); }
        void read(std::string bytes) override { readBytes(std::move(bytes), m_tally); }
        void merge() override { mergeInto(m_sum, m_tally, m_how); }

    private:
        Tally m_tally;
        Tally& m_sum;
        Merging m_how;
        const Add& m_add;
    };
    return [&blank, &sum, how, add] { return std::make_unique<TypedBlock>(blank, sum, how, add); };
}

/** What `compute` fills into `result`, or did when the study was last as it is now. */
template <typename Result, typename Compute>
Result remembered(BlockReader& reader, Result result, Compute compute)
{
    if (std::optional<std::string> bytes = reader.result()) {
        readBytes(std::move(*bytes), result);
    } else {
        compute(result);
        reader.storeResult(bytesOf(result));
    }
    return result;
}

} // namespace secondturn
