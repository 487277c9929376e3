#pragma once

#include "parquet/plugin.h"

#include <arrow/result.h>

namespace secondturn {

std::unique_ptr<ParquetReader> readParquet(const std::string& path, std::size_t largestRow);
std::unique_ptr<ParquetWriter> writeParquet(const std::vector<Column>& columns, ByteSink sink);

inline void check(const arrow::Status& status)
{
    if (!status.ok())
        throw std::runtime_error(status.message());
}

template <typename T>
T checked(arrow::Result<T> result)
{
    check(result.status());
    return std::move(result).ValueUnsafe();
}

} // namespace secondturn
