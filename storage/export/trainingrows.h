#pragma once

#include "models/training/examples.h"
#include "parquet/plugin.h"
#include "storage/export/exportoptions.h"

namespace secondturn {

/** What a study has of tools, which decides the columns of all its rows. */
struct ToolUse {
    bool hasTools = false;
    bool hasToolMessages = false;
};

/** One row of a trainer's file; null if the format can't hold the example. */
Json trainingRow(ExportFormat format, const Query& query, const Example& example, ToolUse use);
std::vector<Column> trainingColumns(ExportFormat format, ToolUse use);

/** A row for each candidate that has a text, with the messages that a reward model is trained on. */
std::vector<Json> rowsToScore(ExportFormat format, const Query& query, ToolUse use);
std::vector<Column> columnsToScore(ExportFormat format, ToolUse use);

/** Adds these ShareGPT files to the text of a dataset_info.json, which may be empty. Throws Error. */
std::string withDatasetInfo(const QByteArray& existing, const QStringList& fileNames, bool withTools);

} // namespace secondturn
