#include "storage/import/importer.h"

#include "storage/import/voices.h"

#include <QFileInfo>
#include <future>

namespace secondturn {

namespace {

// A transaction this small keeps an annotator's commit waiting for a few frames at most.
constexpr size_t recordsPerTransaction = 200;
constexpr qint64 bytesPerTransaction = 1 << 20;
constexpr double readingShare = 0.6; // of the time; the rest is indexing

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
    const QString where = place.sharesLine ? Tr::tr("line %1, record %2").arg(place.line).arg(place.number)
                                           : Tr::tr("line %1").arg(place.line);
    return field.isEmpty() ? Tr::tr("%1, %2: %3").arg(file, where, problem)
                           : Tr::tr("%1, %2, field %3: %4").arg(file, where, field, problem);
}

ImportReport importFiles(Study& study, const QStringList& paths, const ImportOptions& options,
                         const JobControl& control)
{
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
    Voices voices;
    bool hasRepeatedVotes = false;
    qint64 doneBytes = 0;
    for (const QString& path : paths) {
        QStringList companions = paths;
        companions.removeAll(path);
        QueryFile file = naming(path, [&] { return QueryFile(path, options, companions); });
        ImportedFile& imported =
            report.files.emplace_back(ImportedFile{path, file.format().id, file.mapping().summary()});
        QString unnamed;
        const bool ambiguousWins = file.format().ambiguousWins;
        const auto add = [&](Connection& db, FileRecord& record) {
            try {
                if (std::optional<LabelledQuery> labelled = record.take()) {
                    hasRepeatedVotes |= voices.separate(*labelled, unnamed);
                    batch.add(db, std::move(*labelled), ambiguousWins);
                }
                ++imported.records;
            } catch (const RecordError& error) {
                const BadRecord bad{path, record.place, error.field(), messageOf(error)};
                if (!options.skipBad)
                    throw BadRecordError(bad);
                report.skipped.push_back(bad);
            }
        };
        const auto readNext = [&] { return naming(path, [&] { return readSome(file); }); };
        for (std::vector<FileRecord> records = readNext(); !records.empty();) {
            control.part(0, readingShare).report(doneBytes + file.bytesRead(), totalBytes);
            unnamed = file.unnamedLabeller();
            auto next = std::async(std::launch::async, readNext); // `file` is that thread's until it is done
            study.write(
                [&](Connection& db) {
                    for (FileRecord& record : records)
                        add(db, record);
                },
                Study::Durability::Crash);
            records = next.get();
        }
        doneBytes += QFileInfo(path).size();
        for (const QString& notice : file.notices())
            report.notices << Tr::tr("%1: %2").arg(QFileInfo(path).fileName(), notice);
    }
    control.throwIfCancelled();
    report.changedStudy = batch.hasRows();
    report.added = batch.finish(control.part(readingShare, 1));
    if (hasRepeatedVotes)
        report.notices << Tr::tr(
            "Some tasks are labelled several times, by nobody named. Each label counts, as an annotator of its own.");
    if (report.added.replacedJudgments > 0)
        report.notices << Tr::tr(
            "%Ln judgment(s) replaced an earlier one by the same annotator. If they are someone else's, name them (--annotator).",
            nullptr, static_cast<int>(report.added.replacedJudgments));
    if (!report.added.lookalikeSystems.isEmpty())
        report.notices << Tr::tr("These names look alike, but count as different systems: %1")
                              .arg(report.added.lookalikeSystems.join(", "));
    return report;
}

ImportReport importFiles(const QString& studyPath, const QStringList& paths, const ImportOptions& options,
                         const JobControl& control)
{
    ImportReport report;
    const auto import = [&](Study& study) {
        report = importFiles(study, paths, options, control);
        if (!study.folderNotice().isEmpty())
            report.notices << study.folderNotice();
    };
    if (QFileInfo::exists(studyPath))
        import(*Study::open(studyPath, Study::Access::Write, control));
    else
        Study::createFilled(studyPath, import);
    return report;
}

} // namespace secondturn
