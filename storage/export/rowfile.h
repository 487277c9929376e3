#pragma once

#include "models/common/json.h"
#include "parquet/plugin.h"
#include "storage/files/outputfile.h"

namespace secondturn {

enum class Container { JsonLines, Csv, Parquet, Workbook };

/** One of an export's data files. Nothing is in place until commit(). */
class RowFile
{
public:
    explicit RowFile(const QString& path)
        : m_file(path)
    {
    }
    virtual ~RowFile() = default;
    Q_DISABLE_COPY_MOVE(RowFile)

    virtual void add(const Json& row) = 0;
    /** Writes the end, so that a full disk shows before any file is put in place. */
    void finish();
    void commit() { m_file.commit(); }

protected:
    virtual void writeEnd() {}
    OutputFile& file() { return m_file; }

private:
    OutputFile m_file;
};

std::unique_ptr<RowFile> openRowFile(const QString& path, Container container,
                                     const std::vector<Column>& columns);
std::unique_ptr<RowFile> openWorkbookFile(const QString& path, const std::vector<Column>& columns);

/** The line of a JSON Lines or CSV file, without its end. */
std::string lineOf(const Json& row, Container container);

} // namespace secondturn
