#include "storage/export/rowfile.h"

#include "models/common/error.h"
#include "storage/files/csvcells.h"
#include "storage/files/parquet.h"

#include <nlohmann/json.hpp>

namespace secondturn {

namespace {

class LineFile : public RowFile
{
public:
    LineFile(const QString& path, Container container, const std::vector<Column>& columns)
        : RowFile(path)
        , m_container(container)
    {
        if (container != Container::Csv)
            return;
        Json names;
        std::ranges::transform(columns, std::back_inserter(names), &Column::name);
        file().write(byteOrderMark); // without it Excel misreads UTF-8
        LineFile::add(names);
    }

    void add(const Json& row) override
    {
        file().write(lineOf(row, m_container) + (m_container == Container::Csv ? "\r\n" : "\n"));
    }

private:
    Container m_container;
};

void spellJsonCells(Json& value, const Column& column)
{
    if (value.is_null())
        return;
    if (column.type == Column::Type::JsonText)
        value = dump(value);
    for (const Column& part : column.parts) {
        if (column.type == Column::Type::List)
            std::ranges::for_each(value, [&](Json& item) { spellJsonCells(item, part); });
        else if (value.contains(part.name))
            spellJsonCells(value[part.name], part);
    }
}

class ParquetFile : public RowFile
{
public:
    ParquetFile(const QString& path, const std::vector<Column>& columns)
        : RowFile(path)
        , m_row{{}, Column::Type::Struct, columns}
    {
        const ParquetPlugin& plugin = parquetPlugin();
        asError([&] {
            m_writer = plugin.write(columns, [this](std::string_view bytes) { file().write(bytes); });
        });
    }

    void add(const Json& row) override
    {
        Json spelt = row;
        spellJsonCells(spelt, m_row);
        asError([&] { m_writer->add(spelt); });
    }

private:
    void writeEnd() override
    {
        asError([this] { m_writer->finish(); });
    }

    static void asError(const std::function<void()>& write)
    {
        try {
            write();
        } catch (const std::exception& error) {
            throw Error(messageOf(error));
        }
    }

    Column m_row;
    std::unique_ptr<ParquetWriter> m_writer;
};

} // namespace

void RowFile::finish()
{
    writeEnd();
    m_file.flush();
}

std::string lineOf(const Json& row, Container container)
{
    if (container != Container::Csv)
        return dump(row);
    QStringList cells;
    for (const Json& cell : row)
        cells << (cell.is_string()   ? textCell(QString::fromStdString(cell.get_ref<const std::string&>()))
                  : cell.is_number() ? numberCell(cell.get<double>())
                  : cell.is_null()   ? QString()
                                     : dumpText(cell));
    return cells.join(',').toStdString();
}

std::unique_ptr<RowFile> openRowFile(const QString& path, Container container,
                                     const std::vector<Column>& columns)
{
    if (container == Container::Workbook)
        return openWorkbookFile(path, columns);
    if (container == Container::Parquet)
        return std::make_unique<ParquetFile>(path, columns);
    return std::make_unique<LineFile>(path, container, columns);
}

} // namespace secondturn
