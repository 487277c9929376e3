#pragma once

#include "storage/records/recordreader.h"
#include "storage/records/textsource.h"

namespace secondturn {

struct TableRow {
    qint64 line = 0;
    std::vector<std::string> cells;
    QString problem; // why the cells can't be trusted
};

class RowSource
{
public:
    virtual ~RowSource() = default;
    virtual std::optional<TableRow> next() = 0;
    virtual qint64 bytesRead() const = 0;
};

/** CSV and its kin. */
std::unique_ptr<RowSource> delimitedRows(std::unique_ptr<TextSource> source, char delimiter);

/** The rows below the header, as objects keyed by it. */
std::unique_ptr<RecordReader> tableRecords(std::unique_ptr<RowSource> rows);

} // namespace secondturn
