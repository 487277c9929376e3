#pragma once

#include "models/training/examples.h"
#include "storage/export/exportoptions.h"

namespace secondturn {

/**
 * One line of a trainer's file, without the line end; empty if the format can't hold the example.
 * `withTools` adds the tools column, which must be on every row of a file or on none.
 */
std::string trainingRow(ExportFormat format, const Query& query, const Example& example, bool withTools);

/** Adds these ShareGPT files to the text of a dataset_info.json, which may be empty. Throws Error. */
std::string withDatasetInfo(const QByteArray& existing, const QStringList& fileNames, bool withTools);

/**
 * The same TRL row, with `name` on the last message of each column. `datasets` fixes a file's schema from
 * its start: messages that differ in their keys there are kept as JSON, so that later ones may hold anything.
 */
std::string withSchemaHint(const std::string& row);
/** Whether `datasets` might take a column of this row for timestamps. */
bool hasDateAsContent(const std::string& row);

} // namespace secondturn
