#include "storage/import/queryfile.h"

#include "models/common/tr.h"
#include "models/common/unicode.h"

namespace secondturn {

QueryFile::QueryFile(const QString& path, const Format* format)
    : m_records(openRecords(path))
    , m_context{.path = path}
    , m_format(format)
{
    if (!readAhead())
        throw Error(Tr::tr("it holds no records"));
    if (!m_format)
        m_format = recognise();
}

bool QueryFile::readAhead()
{
    try {
        std::optional<Document> record = m_records->next();
        if (!record)
            return false;
        m_ahead.push_back({m_records->line(), std::move(*record)});
    } catch (const RecordError& error) {
        m_ahead.push_back({m_records->line(), error});
    }
    return true;
}

const Format* QueryFile::recognise()
{
    constexpr size_t recordsTried = 20; // the first few may be the bad ones
    do {
        const auto* record = std::get_if<Document>(&m_ahead.back().content);
        for (const Format& format : formats()) {
            if (record && format.recognises(record->root()))
                return &format;
        }
    } while (m_ahead.size() < recordsTried && readAhead());

    const RawRecord& first = m_ahead.front();
    if (const auto* error = std::get_if<RecordError>(&first.content))
        throw Error(Tr::tr("line %1: %2").arg(first.line).arg(messageOf(*error)));
    const QString names = std::get<Document>(first.content).root().namesOtherThan({}).join(", ");
    throw Error(Tr::tr("its format is not known: the record at line %1 has no field “query” (it has: %2)")
                    .arg(first.line)
                    .arg(excerpt(names, 200)));
}

std::optional<FileRecord> QueryFile::next()
{
    if (m_ahead.empty() && !readAhead())
        return std::nullopt;
    const RawRecord raw = std::move(m_ahead.front());
    m_ahead.pop_front();
    if (const auto* error = std::get_if<RecordError>(&raw.content))
        return FileRecord{raw.line, *error};
    try {
        return FileRecord{raw.line, m_format->read(std::get<Document>(raw.content).root(), m_context)};
    } catch (const RecordError& error) {
        return FileRecord{raw.line, error};
    }
}

} // namespace secondturn
