#include "storage/records/bytesource.h"

#include "models/common/error.h"
#include "models/common/tr.h"

#include <QFile>
#include <zlib.h>

namespace secondturn {

namespace {

constexpr qsizetype chunkSize = 256 << 10;

} // namespace

struct ByteSource::State {
    QFile file;
    qint64 packed = 0;
    qint64 unpacked = 0;
    QByteArray pending;
    bool gzipped = false;
    bool inMember = false;
    z_stream stream{};
};

void requireBoundedExpansion(qint64 packedBytes, qint64 unpackedBytes)
{
    // Real data packs to a tenth or a fiftieth. Small archives may do what they like.
    constexpr qint64 alwaysAllowed = 64 << 20;
    constexpr qint64 mostExpansion = 250;
    if (unpackedBytes > alwaysAllowed && unpackedBytes > packedBytes * mostExpansion)
        throw Error(Tr::tr("it expands to more than %1 times its size. If it really is data, unpack it first")
                        .arg(mostExpansion));
}

ByteSource::ByteSource(const QString& path)
    : m_state(std::make_unique<State>())
{
    m_state->file.setFileName(path);
    if (!m_state->file.open(QIODevice::ReadOnly))
        throw Error(Tr::tr("it can't be read (%1)").arg(m_state->file.errorString()));
    m_state->pending = readFromFile();
    constexpr int gzipHeader = 16;
    m_state->gzipped = m_state->pending.startsWith("\x1f\x8b") &&
                       inflateInit2(&m_state->stream, gzipHeader + MAX_WBITS) == Z_OK;
    if (m_state->gzipped) {
        m_state->stream.next_in = reinterpret_cast<Bytef*>(m_state->pending.data());
        m_state->stream.avail_in = static_cast<uInt>(m_state->pending.size());
    }
}

ByteSource::~ByteSource()
{
    if (m_state->gzipped)
        inflateEnd(&m_state->stream);
}

qint64 ByteSource::bytesRead() const
{
    return m_state->packed - m_state->stream.avail_in;
}

QByteArray ByteSource::readFromFile()
{
    const QByteArray chunk = m_state->file.read(chunkSize);
    if (m_state->file.error() != QFile::NoError)
        throw Error(Tr::tr("it can't be read (%1)").arg(m_state->file.errorString()));
    m_state->packed += chunk.size();
    return chunk;
}

QByteArray ByteSource::read()
{
    if (m_state->gzipped)
        return inflateSome();
    return m_state->pending.isEmpty() ? readFromFile() : std::exchange(m_state->pending, {});
}

QByteArray ByteSource::inflateSome()
{
    z_stream& stream = m_state->stream;
    QByteArray chunk(chunkSize, Qt::Uninitialized);
    stream.next_out = reinterpret_cast<Bytef*>(chunk.data());
    stream.avail_out = chunkSize;
    while (stream.avail_out > 0) {
        if (stream.avail_in == 0) {
            m_state->pending = readFromFile();
            stream.next_in = reinterpret_cast<Bytef*>(m_state->pending.data());
            stream.avail_in = static_cast<uInt>(m_state->pending.size());
        }
        if (stream.avail_in == 0 && !m_state->inMember)
            break;
        const int status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END)
            throw Error(Tr::tr("its gzip data is damaged or cut short"));
        m_state->inMember = status == Z_OK;
        if (status == Z_STREAM_END) // gzip files may be joined end to end
            inflateReset(&stream);
    }
    chunk.chop(stream.avail_out);
    requireBoundedExpansion(bytesRead(), m_state->unpacked += chunk.size());
    return chunk;
}

} // namespace secondturn
