#include "parquet/parts.h"

extern "C" [[gnu::visibility("default")]] const secondturn::ParquetPlugin* secondturnParquet()
{
    static constexpr secondturn::ParquetPlugin plugin{secondturn::readParquet, secondturn::writeParquet};
    return &plugin;
}
