#include "parquet/parts.h"

#include <arrow/builder.h>
#include <arrow/extension/json.h>
#include <arrow/io/interfaces.h>
#include <arrow/table.h>
#include <nlohmann/json.hpp>
#include <parquet/arrow/writer.h>

namespace secondturn {

namespace {

/** Builders know no extension types, so arrays are built as plain ones and then viewed as those. */
enum class JsonAs { Text, Extension };

arrow::FieldVector fieldsOf(const std::vector<Column>& columns, JsonAs json);

std::shared_ptr<arrow::DataType> typeOf(const Column& column, JsonAs json)
{
    switch (column.type) {
    case Column::Type::Integer: return arrow::int64();
    case Column::Type::Real: return arrow::float64();
    case Column::Type::Flag: return arrow::boolean();
    case Column::Type::JsonText: return json == JsonAs::Text ? arrow::utf8() : arrow::extension::json();
    case Column::Type::List: return arrow::list(typeOf(column.parts.at(0), json));
    case Column::Type::Struct: return arrow::struct_(fieldsOf(column.parts, json));
    case Column::Type::Text: break;
    }
    return arrow::utf8();
}

arrow::FieldVector fieldsOf(const std::vector<Column>& columns, JsonAs json)
{
    arrow::FieldVector fields;
    for (const Column& column : columns)
        fields.push_back(arrow::field(column.name, typeOf(column, json)));
    return fields;
}

class SinkStream : public arrow::io::OutputStream
{
public:
    explicit SinkStream(ByteSink sink)
        : m_sink(std::move(sink))
    {
    }

    using OutputStream::Write;
    arrow::Status Write(const void* data, std::int64_t size) override
    {
        try {
            m_sink({static_cast<const char*>(data), static_cast<std::size_t>(size)});
        } catch (const std::exception& error) { // Arrow also writes from destructors
            return arrow::Status::IOError(error.what());
        }
        m_position += size;
        return arrow::Status::OK();
    }
    arrow::Result<std::int64_t> Tell() const override { return m_position; }
    arrow::Status Close() override { return arrow::Status::OK(); }
    bool closed() const override { return false; }

private:
    ByteSink m_sink;
    std::int64_t m_position = 0;
};

class RowGroups : public ParquetWriter
{
public:
    RowGroups(const std::vector<Column>& columns, ByteSink sink)
        : m_row{{}, Column::Type::Struct, columns}
        , m_schema(arrow::schema(fieldsOf(columns, JsonAs::Extension)))
        , m_builder(checked(arrow::MakeBuilder(typeOf(m_row, JsonAs::Text))))
        , m_file(checked(parquet::arrow::FileWriter::Open(
              *m_schema, arrow::default_memory_pool(), std::make_shared<SinkStream>(std::move(sink)),
              parquet::WriterProperties::Builder()
                  .compression(parquet::Compression::SNAPPY)
                  ->enable_page_checksum()
                  ->build(),
              parquet::ArrowWriterProperties::Builder().store_schema()->build())))
    {
    }

    void add(const nlohmann::ordered_json& row) override
    {
        constexpr std::size_t groupBytes = 16 << 20;
        append(*m_builder, m_row, row);
        if (m_bytes > groupBytes)
            writeGroup();
    }

    void finish() override
    {
        writeGroup();
        check(m_file->Close());
    }

private:
    void append(arrow::ArrayBuilder& builder, const Column& column, const nlohmann::ordered_json& value)
    {
        static const nlohmann::ordered_json absent;
        m_bytes += 8 + (value.is_string() ? value.get_ref<const std::string&>().size() : 0);
        if (value.is_null())
            return check(builder.AppendNull());
        switch (column.type) {
        case Column::Type::Integer:
            return check(static_cast<arrow::Int64Builder&>(builder).Append(value.get<std::int64_t>()));
        case Column::Type::Real:
            return check(static_cast<arrow::DoubleBuilder&>(builder).Append(value.get<double>()));
        case Column::Type::Flag:
            return check(static_cast<arrow::BooleanBuilder&>(builder).Append(value.get<bool>()));
        case Column::Type::Text:
        case Column::Type::JsonText:
            return check(
                static_cast<arrow::StringBuilder&>(builder).Append(value.get_ref<const std::string&>()));
        case Column::Type::List:
            check(static_cast<arrow::ListBuilder&>(builder).Append());
            for (const auto& item : value)
                append(*static_cast<arrow::ListBuilder&>(builder).value_builder(), column.parts.at(0), item);
            return;
        case Column::Type::Struct:
            check(static_cast<arrow::StructBuilder&>(builder).Append());
            for (int member = 0; const Column& part : column.parts)
                append(*builder.child(member++), part, value.contains(part.name) ? value[part.name] : absent);
        }
    }

    void writeGroup()
    {
        const auto rows = std::static_pointer_cast<arrow::StructArray>(checked(m_builder->Finish()));
        arrow::ArrayVector arrays;
        for (int column = 0; column < rows->num_fields(); ++column)
            arrays.push_back(checked(rows->field(column)->View(m_schema->field(column)->type())));
        if (rows->length() > 0)
            check(m_file->WriteTable(*arrow::Table::Make(m_schema, arrays), rows->length()));
        m_bytes = 0;
    }

    Column m_row;
    std::shared_ptr<arrow::Schema> m_schema;
    std::unique_ptr<arrow::ArrayBuilder> m_builder;
    std::unique_ptr<parquet::arrow::FileWriter> m_file;
    std::size_t m_bytes = 0;
};

} // namespace

std::unique_ptr<ParquetWriter> writeParquet(const std::vector<Column>& columns, ByteSink sink)
{
    return std::make_unique<RowGroups>(columns, std::move(sink));
}

} // namespace secondturn
