#pragma once

#include "models/common/jobcontrol.h"
#include "storage/import/importbatch.h"
#include "storage/import/queryfile.h"

namespace secondturn {

struct BadRecord {
    QString file;
    RecordPlace place;
    QString field; // empty where the record as a whole is bad
    QString problem;
    bool isReworded = false; // the import takes it with OnRewording::Update

    QString text() const;
};

/** An import stopped by a record that ImportOptions::skipBad would have left out. */
class BadRecordError : public Error
{
public:
    explicit BadRecordError(const BadRecord& bad)
        : Error(bad.text())
        , m_isReworded(bad.isReworded)
    {
    }

    bool isReworded() const { return m_isReworded; }

private:
    bool m_isReworded;
};

struct ImportedFile {
    QString path;
    QString format;
    QString columns; // how a table's were mapped
    qint64 records = 0;
    std::vector<WinnerCode> winnerCodes;
};

struct ImportReport {
    std::vector<ImportedFile> files;
    ImportCounts added;
    std::vector<BadRecord> skipped;
    QStringList notices;
    bool changedStudy = false;
    bool isDryRun = false; // so that it only would have
};

/** Imports all of the files or, if it throws, none. */
ImportReport importFiles(Study& study, const QStringList& paths, const ImportOptions& options = {},
                         const JobControl& control = {});

/** The same into a study at `studyPath`, which is made if need be. A failure leaves no new file. */
ImportReport importFiles(const QString& studyPath, const QStringList& paths,
                         const ImportOptions& options = {}, const JobControl& control = {});

/** What importFiles() would add, correct and refuse. It works on a temporary copy, and lists every bad
 * record. */
ImportReport tryImport(const QString& studyPath, const QStringList& paths, ImportOptions options,
                       const JobControl& control = {});

} // namespace secondturn
