#pragma once

#include "storage/import/datasets/format.h"
#include "storage/import/mapping/mapping.h"

namespace secondturn {

/** The query, or the part of one, that a flat record gives. Unmapped columns go to meta. */
LabelledQuery readMapped(const Mapping& mapping, const Field& record, FileContext& file);

} // namespace secondturn
