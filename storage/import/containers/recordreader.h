#pragma once

#include "storage/json/document.h"

#include <functional>

namespace secondturn {

constexpr size_t maxRecordBytes = 32 << 20;
/** A table's columns, or a record's fields. */
constexpr size_t maxColumns = 2000;

/** Streams the records of a file, whatever holds them. */
class RecordReader
{
public:
    virtual ~RecordReader() = default;

    /** Empty at the end. After a RecordError reading can go on; after any other Error it can't. */
    virtual std::optional<Document> next() = 0;
    /** Where the last record began, from 1. */
    virtual qint64 line() const = 0;
    virtual qint64 bytesRead() const = 0;
    virtual bool isTable() const = 0;
    /** What had to be guessed or was passed over, for the user. */
    virtual QStringList notices() const = 0;
};

/** Whether an object has the fields of something that can be imported. It tells a header from a title. */
using RecordTest = std::function<bool(const Field&)>;

/** Choices that are told from the content where they are empty. */
struct ContainerOptions {
    QString encoding;
    QString sheet;
};

/** Tells the container from the content. Throws Error. */
std::unique_ptr<RecordReader> openRecords(const QString& path, const ContainerOptions& options,
                                          const RecordTest& isRecord);

/** Throws the Error that ends a file at an oversized record. */
void requireRecordFits(size_t bytes, qint64 line);

} // namespace secondturn
