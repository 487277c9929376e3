#pragma once

#include "models/common/error.h"
#include "storage/formats/format.h"
#include "storage/records/recordreader.h"

#include <deque>
#include <variant>

namespace secondturn {

/** One record of a file: the query that it gives, or what is wrong with it. */
struct FileRecord {
    qint64 line = 0;
    std::variant<LabelledQuery, RecordError> content;
};

/** Streams a file as queries, in the format given or the one that its first records show. */
class QueryFile
{
public:
    /** Throws Error, as next() does, for what is wrong with the file as a whole. */
    QueryFile(const QString& path, const Format* format);

    std::optional<FileRecord> next();
    const Format& format() const { return *m_format; }
    const QStringList& notices() const { return m_context.notices; }
    qint64 bytesRead() const { return m_records->bytesRead(); }

private:
    struct RawRecord {
        qint64 line = 0;
        std::variant<Document, RecordError> content;
    };

    bool readAhead();
    const Format* recognise();

    std::unique_ptr<RecordReader> m_records;
    std::deque<RawRecord> m_ahead;
    FileContext m_context;
    const Format* m_format;
};

} // namespace secondturn
