#include "storage/records/textsource.h"

#include "models/common/error.h"
#include "models/common/tr.h"

namespace secondturn {

TextSource::TextSource(const QString& path)
    : m_file(path)
{
    if (!m_file.open(QIODevice::ReadOnly))
        throw Error(Tr::tr("it can't be read (%1)").arg(m_file.errorString()));
    if (peek().starts_with("\xef\xbb\xbf"))
        take(3);
}

std::string_view TextSource::peek()
{
    constexpr qint64 chunkSize = 256 << 10;
    if (m_offset >= m_chunk.size()) {
        m_chunk = m_file.read(chunkSize);
        m_offset = 0;
        if (m_file.error() != QFile::NoError)
            throw Error(Tr::tr("it can't be read (%1)").arg(m_file.errorString()));
    }
    return {m_chunk.constData() + m_offset, static_cast<size_t>(m_chunk.size() - m_offset)};
}

} // namespace secondturn
