#pragma once

#include <QFile>

#include <string_view>

namespace secondturn {

/** A file as a stream of UTF-8. */
class TextSource
{
public:
    explicit TextSource(const QString& path);

    /** What has been read ahead and not yet taken; empty only at the end. */
    std::string_view peek();
    void take(size_t length) { m_offset += static_cast<qsizetype>(length); }

    qint64 bytesRead() const { return m_file.pos(); }

private:
    QFile m_file;
    QByteArray m_chunk;
    qsizetype m_offset = 0;
};

} // namespace secondturn
