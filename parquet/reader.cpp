#include "parquet/parts.h"

#include <arrow/array.h>
#include <arrow/extension_type.h>
#include <arrow/memory_pool.h>
#include <arrow/record_batch.h>
#include <arrow/scalar.h>
#include <arrow/util/utf8.h>
#include <charconv>
#include <cmath>
#include <nlohmann/json.hpp>
#include <parquet/arrow/reader.h>

namespace secondturn {

namespace {

using Value = nlohmann::ordered_json;

/** Turns one row's cells into JSON, within a budget of bytes. */
class RowConverter
{
public:
    explicit RowConverter(std::size_t budget)
        : m_budget(budget)
    {
    }

    Value at(const arrow::Array& array, std::int64_t row, int depth = 0)
    {
        using arrow::Type;
        spend(depth > deepest ? m_budget + 1 : 4);
        if (array.IsNull(row))
            return nullptr;
        switch (array.type_id()) {
        case Type::BOOL: return as<arrow::BooleanArray>(array).Value(row);
        case Type::INT32: return as<arrow::Int32Array>(array).Value(row);
        case Type::INT64: return as<arrow::Int64Array>(array).Value(row);
        case Type::FLOAT: return real(as<arrow::FloatArray>(array).Value(row));
        case Type::DOUBLE: return real(as<arrow::DoubleArray>(array).Value(row));
        case Type::STRING: return text(as<arrow::StringArray>(array).GetView(row));
        case Type::LARGE_STRING: return text(as<arrow::LargeStringArray>(array).GetView(row));
        case Type::STRING_VIEW: return text(as<arrow::StringViewArray>(array).GetView(row));
        case Type::BINARY: return bytes(as<arrow::BinaryArray>(array).GetView(row));
        case Type::LARGE_BINARY: return bytes(as<arrow::LargeBinaryArray>(array).GetView(row));
        case Type::LIST: return list(as<arrow::ListArray>(array), row, depth);
        case Type::LARGE_LIST: return list(as<arrow::LargeListArray>(array), row, depth);
        case Type::FIXED_SIZE_LIST: return list(as<arrow::FixedSizeListArray>(array), row, depth);
        case Type::MAP: return map(as<arrow::MapArray>(array), row, depth);
        case Type::STRUCT: return object(as<arrow::StructArray>(array), row, depth);
        case Type::DICTIONARY:
            return at(*as<arrow::DictionaryArray>(array).dictionary(),
                      as<arrow::DictionaryArray>(array).GetValueIndex(row), depth);
        case Type::EXTENSION: return extension(as<arrow::ExtensionArray>(array), row, depth);
        default: break;
        }
        const std::string spelling = checked(array.GetScalar(row))->ToString();
        return arrow::is_integer(array.type_id()) ? Value::parse(spelling) : bytes(spelling);
    }

private:
    static constexpr int deepest = 150;

    template <typename Array>
    static const Array& as(const arrow::Array& array)
    {
        return static_cast<const Array&>(array);
    }

    void spend(std::size_t bytes)
    {
        if (bytes > m_budget)
            throw std::length_error("row");
        m_budget -= bytes;
    }

    /** By way of its shortest spelling, so that a float's 0.1 stays 0.1. */
    template <typename Real>
    static Value real(Real number)
    {
        std::array<char, 32> spelling{};
        const char* end = std::to_chars(spelling.begin(), spelling.end(), number).ptr;
        double wide = 0;
        std::from_chars(spelling.begin(), end, wide);
        return std::isfinite(number) ? Value(wide) : Value();
    }

    Value text(std::string_view view)
    {
        spend(view.size());
        return view;
    }

    /** Older writers mark no text as such. Images and the like are left out. */
    Value bytes(std::string_view view) { return arrow::util::ValidateUTF8(view) ? text(view) : Value(); }

    template <typename List>
    Value list(const List& array, std::int64_t row, int depth)
    {
        Value items = Value::array();
        for (std::int64_t item = 0; item < array.value_length(row); ++item)
            items.push_back(at(*array.values(), array.value_offset(row) + item, depth + 1));
        return items;
    }

    Value map(const arrow::MapArray& array, std::int64_t row, int depth)
    {
        Value members = Value::object();
        for (std::int64_t item = array.value_offset(row); item < array.value_offset(row + 1); ++item) {
            const Value key = at(*array.keys(), item, depth + 1);
            members[key.is_string() ? key.get<std::string>() : key.dump()] =
                at(*array.items(), item, depth + 1);
        }
        return members;
    }

    /** A struct has every member that any row has, so a null one was absent. */
    Value object(const arrow::StructArray& array, std::int64_t row, int depth)
    {
        Value members = Value::object();
        for (int member = 0; member < array.num_fields(); ++member) {
            if (Value value = at(*array.field(member), row, depth + 1); !value.is_null())
                members[array.struct_type()->field(member)->name()] = std::move(value);
        }
        return members;
    }

    Value extension(const arrow::ExtensionArray& array, std::int64_t row, int depth)
    {
        Value stored = at(*array.storage(), row, depth);
        if (array.extension_type()->extension_name() != "arrow.json" || !stored.is_string())
            return stored;
        const auto withinDepth = [&](int inner, Value::parse_event_t, Value&) {
            spend(depth + inner > deepest ? m_budget + 1 : 0);
            return true;
        };
        Value parsed = Value::parse(stored.get_ref<const std::string&>(), withinDepth, false);
        return parsed.is_discarded() ? stored : parsed;
    }

    std::size_t m_budget;
};

class FileRows : public ParquetReader
{
public:
    FileRows(const std::string& path, std::size_t largestRow)
        : m_largestRow(largestRow)
    {
        // Pages are read as they are needed, since one row group can be gigabytes.
        parquet::ReaderProperties pages(arrow::system_memory_pool());
        pages.enable_buffered_stream();
        pages.set_page_checksum_verification(true);
        parquet::ArrowReaderProperties arrays(false);
        arrays.set_pre_buffer(false);
        arrays.set_arrow_extensions_enabled(true);
        parquet::arrow::FileReaderBuilder builder;
        check(builder.OpenFile(path, false, pages));
        m_file = checked(builder.memory_pool(arrow::system_memory_pool())->properties(arrays)->Build());
        arrow::util::InitializeUTF8();
    }

    std::int64_t rowCount() const override { return m_file->parquet_reader()->metadata()->num_rows(); }

    std::optional<Value> next() override
    {
        while (!m_batch || m_row == m_batch->num_rows()) {
            m_row = 0;
            m_batch = m_batches ? checked(m_batches->Next()) : nullptr;
            if (m_batch)
                check(m_batch->Validate());
            else if (m_group == m_file->num_row_groups())
                return std::nullopt;
            else
                openGroup();
        }
        RowConverter converter(m_largestRow);
        Value row = Value::object();
        for (int column = 0; column < m_batch->num_columns(); ++column) {
            if (const std::string& name = m_batch->column_name(column);
                !name.starts_with("__index_level_")) // pandas' own
                row[name] = converter.at(*m_batch->column(column), m_row);
        }
        ++m_row;
        return row;
    }

private:
    void openGroup()
    {
        constexpr std::int64_t bytesAtOnce = 4 << 20;
        constexpr std::int64_t mostRows = 32; // a dictionary hides how large they are
        const auto group = m_file->parquet_reader()->metadata()->RowGroup(m_group);
        const std::int64_t rowBytes = group->total_byte_size() / std::max<std::int64_t>(group->num_rows(), 1);
        if (std::cmp_greater(rowBytes, m_largestRow))
            throw std::length_error("row");
        m_file->set_batch_size(
            std::clamp<std::int64_t>(bytesAtOnce / std::max<std::int64_t>(rowBytes, 1), 1, mostRows));
        m_batches = checked(m_file->GetRecordBatchReader({m_group++}));
    }

    std::size_t m_largestRow;
    std::unique_ptr<parquet::arrow::FileReader> m_file;
    std::unique_ptr<arrow::RecordBatchReader> m_batches;
    std::shared_ptr<arrow::RecordBatch> m_batch;
    int m_group = 0;
    std::int64_t m_row = 0;
};

} // namespace

std::unique_ptr<ParquetReader> readParquet(const std::string& path, std::size_t largestRow)
{
    return std::make_unique<FileRows>(path, largestRow);
}

} // namespace secondturn
