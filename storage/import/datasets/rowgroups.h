#pragma once

#include "storage/import/datasets/format.h"

namespace secondturn {

/**
 * For a format whose rows make sense only together, in whatever order they stand. Gives all rows with this
 * row's key once it is the last of them, and until then none. A group may go on in `shards`.
 */
std::vector<Document> completedGroup(const Field& row, FileContext& file, QString (*keyOf)(const Field&),
                                     const QStringList& shards = {});

} // namespace secondturn
