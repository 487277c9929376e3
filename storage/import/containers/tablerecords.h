#pragma once

#include "storage/import/containers/recordreader.h"
#include "storage/import/containers/textsource.h"

namespace secondturn {

struct TableRow {
    /** Merged cells of a workbook. Only the first column holds the value. */
    struct Merge {
        size_t first = 0;
        size_t last = 0;
        bool beganAbove = false;
    };

    qint64 line = 0;
    std::vector<std::string> cells;
    QString problem;                  // why the cells can't be trusted
    std::map<size_t, double> numbers; // by column, where a workbook shows one rounded or dressed up
    std::vector<Merge> merges;

    /** Trims the cells and drops the empty ones at the end. Returns whether anything is left. */
    bool tidy();
};

class RowSource
{
public:
    virtual ~RowSource() = default;
    virtual std::optional<TableRow> next() = 0;
    virtual qint64 bytesRead() const = 0;
    virtual QStringList notices() const = 0;
};

/** CSV and its kin, with the delimiter told from the content. */
std::unique_ptr<RowSource> delimitedRows(std::unique_ptr<TextSource> source, const RecordTest& isRecord);
/** The named sheet of an .xlsx file, or else the first that holds records. */
std::unique_ptr<RowSource> workbookRows(const QString& path, const QString& sheet,
                                        const RecordTest& isRecord);

/** The rows below the header, as objects keyed by it. */
std::unique_ptr<RecordReader> tableRecords(std::unique_ptr<RowSource> rows, const RecordTest& isRecord);

/** How many filled rows at the top may be titles and notes. */
constexpr size_t headerSearchRows = 30;

/** The first row that names importable columns, preferring one of several cells to a one-word title. */
std::optional<size_t> findHeader(const std::vector<TableRow>& top, const RecordTest& isRecord);
/** The first filled rows, tidied. */
std::vector<TableRow> readTop(RowSource& rows);

} // namespace secondturn
