#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

// What the program and its Parquet plug-in know of each other. Rows cross as JSON objects, and failures as
// exceptions.

namespace secondturn {

struct Column {
    /** A value of the type JsonText crosses as a string. */
    enum class Type { Text, Integer, Real, Flag, JsonText, List, Struct };

    std::string name;
    Type type = Type::Text;
    std::vector<Column> parts; // a struct's members, or a list's one item
};

class ParquetReader
{
public:
    virtual ~ParquetReader() = default;
    virtual std::int64_t rowCount() const = 0;
    /** Empty at the end. Throws std::length_error for a row that is too large. */
    virtual std::optional<nlohmann::ordered_json> next() = 0;
};

class ParquetWriter
{
public:
    virtual ~ParquetWriter() = default;
    /** A missing member is null. */
    virtual void add(const nlohmann::ordered_json& row) = 0;
    virtual void finish() = 0;
};

using ByteSink = std::function<void(std::string_view)>;

struct ParquetPlugin {
    std::unique_ptr<ParquetReader> (*read)(const std::string& path, std::size_t largestRow);
    std::unique_ptr<ParquetWriter> (*write)(const std::vector<Column>& columns, ByteSink sink);
};

} // namespace secondturn
