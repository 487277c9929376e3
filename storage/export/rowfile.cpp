#include "storage/export/rowfile.h"

#include "storage/export/trainingrows.h"

namespace secondturn {

RowFile::RowFile(const QString& path, const std::string& header, Hint hint)
    : m_hint(hint)
{
    if (!path.isEmpty())
        m_file.emplace(path).write(header);
}

void RowFile::add(const std::string& row)
{
    constexpr size_t seenByDatasets = 8 << 20; // a little under the 10 MiB that fix the schema
    ++m_rows;
    if (!m_file)
        return;
    if (!m_holding)
        return m_file->write(row);
    m_held += row;
    if (m_held.size() > seenByDatasets)
        release(true);
}

void RowFile::release(bool isLarge)
{
    const std::string first = m_held.substr(0, m_held.find('\n'));
    if (!first.empty() && m_hint != Hint::Never &&
        (m_hint == Hint::Always || (m_hint == Hint::IfLarge && isLarge) || hasDateAsContent(first)))
        m_held.replace(0, first.size(), withSchemaHint(first));
    m_file->write(std::exchange(m_held, {}));
    m_holding = false;
}

void RowFile::finish()
{
    if (m_file) {
        release(false);
        m_file->flush();
    }
}

void RowFile::commit()
{
    if (m_file)
        m_file->commit();
}

} // namespace secondturn
