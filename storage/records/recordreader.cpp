#include "storage/records/recordreader.h"

#include "models/common/error.h"
#include "models/common/tr.h"
#include "storage/records/jsonrecords.h"
#include "storage/records/tablerecords.h"

namespace secondturn {

std::unique_ptr<RecordReader> openRecords(const QString& path)
{
    auto source = std::make_unique<TextSource>(path);
    const std::string_view start = source->peek();
    const size_t first = start.find_first_not_of(" \t\r\n");
    if (first == std::string_view::npos || start[first] == '{' || start[first] == '[' ||
        path.endsWith(".jsonl"))
        return jsonRecords(std::move(source));
    return tableRecords(delimitedRows(std::move(source), ','));
}

void requireRecordFits(size_t bytes, qint64 line)
{
    if (bytes > maxRecordBytes)
        throw Error(Tr::tr("the record at line %1 is larger than the limit of %2 MiB")
                        .arg(line)
                        .arg(maxRecordBytes >> 20U));
}

} // namespace secondturn
