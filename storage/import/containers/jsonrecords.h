#pragma once

#include "storage/import/containers/recordreader.h"
#include "storage/import/containers/textsource.h"

namespace secondturn {

/** JSON Lines, the items of a JSON array, or pretty-printed values one after another. */
std::unique_ptr<RecordReader> jsonRecords(std::unique_ptr<TextSource> source);

/**
 * Takes the records out of values that only hold them: JSON in a string, pandas' columns, an object of
 * records by id, and a list under a key such as "data".
 */
std::unique_ptr<RecordReader> unpackedRecords(std::unique_ptr<RecordReader> values,
                                              const RecordTest& isRecord);

} // namespace secondturn
