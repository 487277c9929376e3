#pragma once

#include <QFile>
#include <QStringList>
#include <memory>

#include <optional>

struct archive;

namespace secondturn {

/** A file's bytes, a chunk at a time, unpacked from gzip, zstd, xz, bzip2 or zip. Failures are Errors. */
class ByteSource
{
public:
    /** Of a zip archive it reads `member`, which is empty if it isn't there, or else the only data file. */
    explicit ByteSource(const QString& path, const QString& member = {});
    Q_DISABLE_COPY_MOVE(ByteSource)

    /** Empty only at the end. */
    QByteArray read();
    /** How much of the file on disk has been read. */
    qint64 bytesRead() const;
    /** Of a member whose size the archive states; otherwise 0. */
    double fractionRead() const;
    /** Then it has no bytes of its own, and its members are to be read by name. */
    bool isWorkbook() const { return m_isWorkbook; }

    /** The same, for a log of Inspect. */
    bool isEvalLog() const { return m_isEvalLog; }
    /** Goes on to the log's next member in this folder. Returns false if there is none. */
    bool moveToNextIn(const QString& folder);

private:
    struct Release {
        void operator()(archive* reader) const;
    };

    void open();
    /** Moves to the next entry, and returns its name; empty at the end. */
    std::optional<QString> nextEntry();
    QString onlyDataFile(const std::optional<QString>& first);
    void requireSoundEnd();
    [[noreturn]] void fail() const;

    QFile m_file;
    QByteArray m_packed; // what libarchive is reading
    std::unique_ptr<archive, Release> m_archive;
    qint64 m_statedBytes = 0;
    qint64 m_unpackedBytes = 0;
    bool m_hasEntry = false;
    bool m_isWorkbook = false;
    bool m_isEvalLog = false;
    bool m_isPastLastMember = false;
};

} // namespace secondturn
