#pragma once

#include "storage/import/datasets/toollabels.h"
#include "storage/import/mapping/winnerreader.h"

namespace secondturn {

/** The query and the responses among an item's fields, and what a tool's labels call them. */
class ToolTexts
{
public:
    ToolTexts(const ToolItem& item, FileContext& file);

    /** Whether each value names a response, or is a word such as "tie". */
    bool isAboutResponses(const ToolAnswer& answer) const;
    /** Empty if it says nothing. Throws RecordError if a value names no response, and InDoubt for "left". */
    std::optional<Ruling> rulingOf(const ToolAnswer& answer) const;

    LabelledQuery labelled;

private:
    void addColumns(const Field& fields, const Mapping& mapping);
    void addListed(const Field& list);
    std::optional<RowWinner> meaningOf(const QString& value) const;
    bool isSide(const QString& value) const;
    RowWinner sideMeant(const QString& value) const;

    FileContext& m_file;
    std::vector<Contender> m_contenders;
    std::vector<std::optional<Key>> m_keys; // of each one's candidate. An empty response has none
};

} // namespace secondturn
