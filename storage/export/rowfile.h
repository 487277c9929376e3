#pragma once

#include "storage/files/outputfile.h"

#include <optional>
#include <vector>

namespace secondturn {

/** One of an export's data files. With an empty path it only counts. */
class RowFile
{
public:
    /** When the first row gets withSchemaHint(). */
    enum class Hint { Never, ForDates, IfLarge, Always };

    RowFile(const QString& path, const std::string& header, Hint hint);

    /** `row` ends with its line end. */
    void add(const std::string& row);
    qint64 rows() const { return m_rows; }
    /** Writes out what is held back, so that a full disk shows before any file is put in place. */
    void finish();
    void commit();

private:
    void release(bool isLarge);

    std::optional<OutputFile> m_file;
    Hint m_hint;
    std::string m_held; // the start of the file, until it is known whether it is large
    bool m_holding = true;
    qint64 m_rows = 0;
};

} // namespace secondturn
