#include "storage/import/containers/bytesource.h"

#include "models/common/error.h"
#include "models/common/tr.h"
#include "models/common/unicode.h"
#include "storage/files/inputfile.h"

#include <QRegularExpression>
#include <archive.h>
#include <archive_entry.h>
#include <zlib.h>

namespace secondturn {

namespace {

constexpr qsizetype chunkSize = 256 << 10;

void requireBoundedExpansion(qint64 packedBytes, qint64 unpackedBytes)
{
    // Real data packs to a tenth or a fiftieth. Small archives may do what they like.
    constexpr qint64 alwaysAllowed = 64 << 20;
    constexpr qint64 mostExpansion = 250;
    if (unpackedBytes > alwaysAllowed && unpackedBytes > packedBytes * mostExpansion)
        throw Error(Tr::tr("it expands to more than %1 times its size. If it really is data, unpack it first")
                        .arg(mostExpansion));
}

} // namespace

void ByteSource::Release::operator()(archive* reader) const
{
    archive_read_free(reader);
}

ByteSource::ByteSource(const QString& path, const QString& member)
{
    openForReading(m_file, path);
    open();
    std::optional<QString> name = nextEntry();
    if ((archive_format(m_archive.get()) & ARCHIVE_FORMAT_BASE_MASK) != ARCHIVE_FORMAT_ZIP) {
        m_hasEntry = name && member.isEmpty();
        return;
    }
    const QString wanted = member.isEmpty() ? onlyDataFile(name) : member;
    if (m_isWorkbook)
        return;
    if (member.isEmpty()) { // listing the files has used the archive up
        m_file.seek(0);
        open();
        if (m_isEvalLog)
            return;
        name = nextEntry();
    }
    while (name && name->compare(wanted, Qt::CaseInsensitive) != 0)
        name = nextEntry();
    m_hasEntry = name.has_value();
    if (m_hasEntry)
        requireBoundedExpansion(m_file.size(), m_statedBytes);
}

void ByteSource::open()
{
    m_archive.reset(archive_read_new());
    for (const auto support :
         {archive_read_support_filter_gzip, archive_read_support_filter_zstd, archive_read_support_filter_xz,
          archive_read_support_filter_bzip2, archive_read_support_format_zip_seekable,
          archive_read_support_format_empty, archive_read_support_format_raw})
        support(m_archive.get());
    archive_read_set_callback_data(m_archive.get(), this);
    archive_read_set_read_callback(m_archive.get(),
                                   [](archive*, void* self, const void** bytes) -> la_ssize_t {
                                       auto& source = *static_cast<ByteSource*>(self);
                                       source.m_packed.resize(chunkSize);
                                       *bytes = source.m_packed.data();
                                       return source.m_file.read(source.m_packed.data(), chunkSize);
                                   });
    if (!m_file.isSequential()) {
        archive_read_set_seek_callback(
            m_archive.get(), [](archive*, void* self, la_int64_t offset, int from) -> la_int64_t {
                QFile& file = static_cast<ByteSource*>(self)->m_file;
                offset += from == SEEK_END ? file.size() : from == SEEK_CUR ? file.pos() : 0;
                return offset >= 0 && file.seek(offset) ? offset : ARCHIVE_FATAL;
            });
    }
    if (archive_read_open1(m_archive.get()) != ARCHIVE_OK)
        fail();
}

std::optional<QString> ByteSource::nextEntry()
{
    archive_entry* entry = nullptr;
    const int status = archive_read_next_header(m_archive.get(), &entry);
    if (status == ARCHIVE_EOF)
        return std::nullopt;
    if (status < ARCHIVE_WARN) // a warning is about the spelling of a name
        fail();
    m_statedBytes = archive_entry_size(entry);
    const char* name = archive_entry_pathname_utf8(entry);
    return QString::fromUtf8(name ? name : archive_entry_pathname(entry));
}

QString ByteSource::onlyDataFile(const std::optional<QString>& first)
{
    static const QRegularExpression noData(R"(/$|(^|/)(\.[^./]|__MACOSX/|(README|LICEN[CS]E)[^/]*$))",
                                           QRegularExpression::CaseInsensitiveOption);
    QStringList names;
    for (std::optional<QString> name = first; name; name = nextEntry()) {
        if (!name->contains(noData))
            names << *name;
    }
    m_isWorkbook = names.contains("xl/workbook.xml", Qt::CaseInsensitive);
    m_isEvalLog = names.contains("_journal/start.json") ||
                  (names.contains("header.json") && names.contains("summaries.json"));
    if (names.contains("mimetype") && names.contains("content.xml"))
        throw Error(Tr::tr("it is an OpenDocument file. Save it as .xlsx or CSV"));
    if (!m_isWorkbook && !m_isEvalLog && names.size() > 1)
        throw Error(
            Tr::tr("it is a zip archive of several files (%1). Unpack it, and name the files to import")
                .arg(excerpt(names.join(", "), 200)));
    return names.value(0);
}

bool ByteSource::moveToNextIn(const QString& folder)
{
    std::optional<QString> name = m_isPastLastMember ? std::nullopt : nextEntry();
    while (name && (!name->startsWith(folder) || name->endsWith('/')))
        name = nextEntry();
    m_unpackedBytes = 0;
    m_isPastLastMember = !name;
    return m_hasEntry = name.has_value();
}

void ByteSource::fail() const
{
    if (m_file.error() != QFile::NoError)
        throw Error(Tr::tr("it can't be read (%1)").arg(m_file.errorString()));
    throw Error(Tr::tr("it is damaged or cut short (%1)")
                    .arg(QString::fromLocal8Bit(archive_error_string(m_archive.get())).trimmed()));
}

/** libarchive takes a damaged later member for the end of the file, and doesn't verify gzip's checksums. */
void ByteSource::requireSoundEnd()
{
    bool isSound = m_file.seek(bytesRead());
    while (isSound && !m_file.atEnd()) { // tapes and some programs pad a file with zeros
        const QByteArray rest = m_file.read(chunkSize);
        isSound = !rest.isEmpty() && rest.count('\0') == rest.size();
    }
    if (isSound && archive_filter_code(m_archive.get(), 0) == ARCHIVE_FILTER_GZIP) {
        const std::unique_ptr<gzFile_s, int (*)(gzFile)> file(
            gzopen(QFile::encodeName(m_file.fileName()).constData(), "rb"), gzclose);
        int size = 0;
        for (QByteArray unpacked(chunkSize, Qt::Uninitialized);
             file && (size = gzread(file.get(), unpacked.data(), chunkSize)) > 0;) {
        }
        isSound = file && size == 0;
    }
    if (!isSound)
        throw Error(Tr::tr("it is damaged or cut short (%1)").arg(archive_filter_name(m_archive.get(), 0)));
}

QByteArray ByteSource::read()
{
    if (!m_hasEntry)
        return {};
    QByteArray chunk(chunkSize, Qt::Uninitialized);
    const la_ssize_t size = archive_read_data(m_archive.get(), chunk.data(), chunkSize);
    if (size < 0)
        fail();
    m_hasEntry = size > 0;
    if (!m_hasEntry && archive_filter_code(m_archive.get(), 0) != ARCHIVE_FILTER_NONE &&
        !m_file.isSequential())
        requireSoundEnd();
    chunk.truncate(size);
    requireBoundedExpansion(bytesRead(), m_unpackedBytes += size);
    return chunk;
}

qint64 ByteSource::bytesRead() const
{
    return archive_filter_bytes(m_archive.get(), -1);
}

double ByteSource::fractionRead() const
{
    return m_statedBytes > 0
               ? std::min(1.0, static_cast<double>(m_unpackedBytes) / static_cast<double>(m_statedBytes))
               : 0;
}

} // namespace secondturn
