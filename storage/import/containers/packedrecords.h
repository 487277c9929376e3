#pragma once

#include "storage/import/containers/recordreader.h"

namespace secondturn {

/** A Parquet file's rows, whose numbers stand for lines. */
std::unique_ptr<RecordReader> parquetRecords(const QString& path);

/** Each sample of Inspect's .eval archive, as a log in JSON that holds only that one. */
std::unique_ptr<RecordReader> inspectRecords(const QString& path);

} // namespace secondturn
