#pragma once

#include "storage/import/datasets/format.h"
#include "storage/import/mapping/mapping.h"

namespace secondturn {

/** The candidates of one flat record. */
struct RowCandidates {
    std::vector<const Binding*> columns;
    std::vector<std::optional<Key>> keys; // one for each column; empty for an empty cell
    std::optional<Key> intent;
};

/** Adds the judgments that the record's winners, chosen response and outcomes make. */
void readMappedLabels(const Mapping& mapping, const Field& record, FileContext& file,
                      const RowCandidates& row, LabelledQuery& labelled);

} // namespace secondturn
