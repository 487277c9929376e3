#pragma once

#include "storage/records/recordreader.h"
#include "storage/records/textsource.h"

namespace secondturn {

/** JSON Lines, the items of one JSON array, or pretty-printed values one after another. */
std::unique_ptr<RecordReader> jsonRecords(std::unique_ptr<TextSource> source);

} // namespace secondturn
