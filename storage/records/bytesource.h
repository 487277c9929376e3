#pragma once

#include <QByteArray>

#include <memory>

namespace secondturn {

/** A file's bytes, a chunk at a time, unpacked if it is gzipped. Failures are Errors. */
class ByteSource
{
public:
    explicit ByteSource(const QString& path);
    ~ByteSource();
    Q_DISABLE_COPY_MOVE(ByteSource)

    /** Empty only at the end. */
    QByteArray read();
    /** How much of the file on disk has been read. */
    qint64 bytesRead() const;

private:
    struct State;
    QByteArray readFromFile();
    QByteArray inflateSome();

    std::unique_ptr<State> m_state;
};

/** Throws the Error that stops an archive which keeps expanding. */
void requireBoundedExpansion(qint64 packedBytes, qint64 unpackedBytes);

} // namespace secondturn
