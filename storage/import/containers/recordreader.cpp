#include "storage/import/containers/recordreader.h"

#include "models/common/error.h"
#include "models/common/tr.h"
#include "storage/files/inputfile.h"
#include "storage/import/containers/jsonrecords.h"
#include "storage/import/containers/packedrecords.h"
#include "storage/import/containers/tablerecords.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace secondturn {

namespace {

void refuseOtherContainers(const QByteArray& start)
{
    if (start.startsWith("PAR1"))
        throw Error(
            Tr::tr("it is a Parquet file, which can't be read from an archive or a pipe. Unpack it first"));
    if (start.startsWith("\xd0\xcf\x11\xe0"))
        throw Error(
            Tr::tr("it is an old or password-protected Excel file. Save it as an ordinary .xlsx or as CSV"));
    if (start.startsWith("version https://git-lfs"))
        throw Error(
            Tr::tr("it is only a Git LFS pointer to the data. Fetch the real file, as with “git lfs pull”"));
    if (start.startsWith("SQLite format 3"))
        throw Error(Tr::tr("it is a database. To take data from a study, export it in the native format"));
    if (start.startsWith("PK\x03\x04"))
        throw Error(Tr::tr(
            "it is a zip archive or an .xlsx workbook that is damaged, cut short, or packed a second time"));
    if (start.startsWith("7z\xbc\xaf") || start.startsWith("Rar!\x1a") || start.mid(257).startsWith("ustar"))
        throw Error(Tr::tr("it is a tar, 7z or RAR archive. Unpack it first"));
}

bool looksLikeJson(std::string_view start, const QString& path)
{
    // A title such as "[draft] queries" above a table begins with a bracket too.
    static const QRegularExpression json(R"(^(\s*(```|//|#).*\n)*+\s*(\{\s*["}]|\[\s*[\[\]{"]|"\{\\"|$))");
    static const QRegularExpression jsonName(R"(\.(json|jsonl|ndjson)(\.(gz|zst|xz|bz2|zip))?$)",
                                             QRegularExpression::CaseInsensitiveOption);
    const QString text = QString::fromUtf8(start.data(), std::min<qsizetype>(std::ssize(start), 4096));
    return text.contains(json) ||
           (path.contains(jsonName) &&
            text.contains(QRegularExpression(R"(^\s*[{\[])", QRegularExpression::MultilineOption)));
}

} // namespace

std::unique_ptr<RecordReader> openRecords(const QString& path, const ContainerOptions& options,
                                          const RecordTest& isRecord)
{
    // An encrypted file begins with "PARE", but so may a table, which goes on as text.
    if (const QByteArray start = QFileInfo(path).isFile() ? readStartOf(path, 64) : QByteArray();
        start.startsWith("PAR1") || (start.startsWith("PARE") && std::ranges::any_of(start, [](char byte) {
                                         return byte >= 0 && byte < '\t';
                                     })))
        return parquetRecords(path);
    auto source = std::make_unique<TextSource>(path, options.encoding);
    refuseOtherContainers(source->signature());
    if (source->isEvalLog())
        return inspectRecords(path);
    if (source->isWorkbook())
        return tableRecords(workbookRows(path, options.sheet, isRecord), isRecord);

    const std::string_view start = source->peek();
    const auto isControl = [](char byte) { return static_cast<unsigned char>(byte) < '\t'; };
    if (const std::string_view sample = start.substr(0, 4096);
        std::ranges::count_if(sample, isControl) * 100 > std::ssize(sample))
        throw Error(Tr::tr(
            "it is not a text file or a workbook. If it is UTF-16 text with no byte order mark, name the encoding (--encoding)"));
    if (looksLikeJson(start, path))
        return unpackedRecords(jsonRecords(std::move(source)), isRecord);
    return tableRecords(delimitedRows(std::move(source), isRecord), isRecord);
}

void requireRecordFits(size_t bytes, qint64 line)
{
    if (bytes > maxRecordBytes)
        throw Error(Tr::tr("the record at line %1 is larger than the limit of %2 MiB")
                        .arg(line)
                        .arg(maxRecordBytes >> 20U));
}

} // namespace secondturn
