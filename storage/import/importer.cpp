#include "storage/import/importer.h"

#include "models/common/containers.h"
#include "storage/import/queryfile.h"

#include <QFileInfo>

namespace secondturn {

namespace {

// A transaction this small keeps an annotator's commit waiting for a few frames at most.
constexpr size_t recordsPerTransaction = 200;
constexpr qint64 bytesPerTransaction = 1 << 20;

const Format* chosenFormat(const QString& id)
{
    const Format* format = findBy(formats(), &Format::id, id);
    if (!format && !id.isEmpty())
        throw Error(Tr::tr("There is no format “%1”. The formats are: %2").arg(id, formatIds().join(", ")));
    return format;
}

/** Puts the file's name to what its reader says of it. */
template <typename Read>
auto naming(const QString& path, Read read)
{
    try {
        return read();
    } catch (const Error& error) {
        throw Error(Tr::tr("%1: %2").arg(path, messageOf(error)));
    }
}

std::vector<FileRecord> readSome(QueryFile& file)
{
    std::vector<FileRecord> records;
    const qint64 start = file.bytesRead();
    while (records.size() < recordsPerTransaction && file.bytesRead() - start < bytesPerTransaction) {
        std::optional<FileRecord> record = file.next();
        if (!record)
            break;
        records.push_back(std::move(*record));
    }
    return records;
}

} // namespace

QString BadRecord::text() const
{
    const QString place = QString::number(line);
    return field.isEmpty() ? Tr::tr("%1, line %2: %3").arg(file, place, problem)
                           : Tr::tr("%1, line %2, field %3: %4").arg(file, place, field, problem);
}

ImportReport importFiles(Study& study, const QStringList& paths, const ImportOptions& options,
                         const JobControl& control)
{
    const Format* format = chosenFormat(options.format);
    QStringList names;
    qint64 totalBytes = 0;
    for (const QString& path : paths) {
        // Opening and closing the study as a plain file would also drop SQLite's locks on it.
        if (QFileInfo(path) == QFileInfo(study.path()))
            throw Error(Tr::tr("%1 is the study itself.").arg(path));
        names << QFileInfo(path).fileName();
        totalBytes += QFileInfo(path).size();
    }

    ImportReport report;
    ImportBatch batch(study, names);
    qint64 doneBytes = 0;
    for (const QString& path : paths) {
        QueryFile file = naming(path, [&] { return QueryFile(path, format); });
        ImportedFile& imported = report.files.emplace_back(ImportedFile{path, file.format().id});
        const auto add = [&](Connection& db, FileRecord& record) {
            try {
                if (const auto* error = std::get_if<RecordError>(&record.content))
                    throw RecordError(*error);
                batch.add(db, std::get<LabelledQuery>(std::move(record.content)));
                ++imported.records;
            } catch (const RecordError& error) {
                const BadRecord bad{path, record.line, error.field(), messageOf(error)};
                if (!options.skipBad)
                    throw BadRecordError(bad);
                report.skipped.push_back(bad);
            }
        };
        for (;;) {
            std::vector<FileRecord> records = naming(path, [&] { return readSome(file); });
            if (records.empty())
                break;
            study.write(
                [&](Connection& db) {
                    for (FileRecord& record : records)
                        add(db, record);
                },
                Study::Durability::Crash);
            control.report(doneBytes + file.bytesRead(), totalBytes);
        }
        doneBytes += QFileInfo(path).size();
        for (const QString& notice : file.notices())
            report.notices << Tr::tr("%1: %2").arg(QFileInfo(path).fileName(), notice);
    }
    control.throwIfCancelled();
    report.changedStudy = batch.hasRows();
    report.added = batch.finish();
    return report;
}

ImportReport importFiles(const QString& studyPath, const QStringList& paths, const ImportOptions& options,
                         const JobControl& control)
{
    if (QFileInfo::exists(studyPath))
        return importFiles(*Study::open(studyPath), paths, options, control);
    ImportReport report;
    Study::createFilled(studyPath,
                        [&](Study& study) { report = importFiles(study, paths, options, control); });
    return report;
}

} // namespace secondturn
