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

    QString text() const;
};

/** An import stopped by a record that ImportOptions::skipBad would have left out. */
class BadRecordError : public Error
{
public:
    explicit BadRecordError(const BadRecord& bad)
        : Error(bad.text())
    {
    }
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
};

/** Imports all of the files or, if it throws, none. */
ImportReport importFiles(Study& study, const QStringList& paths, const ImportOptions& options = {},
                         const JobControl& control = {});

/** The same into a study at `studyPath`, which is made if need be. A failure leaves no new file. */
ImportReport importFiles(const QString& studyPath, const QStringList& paths,
                         const ImportOptions& options = {}, const JobControl& control = {});

} // namespace secondturn
