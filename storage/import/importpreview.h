#pragma once

#include "storage/import/importoptions.h"

namespace secondturn {

/** How a file would be read, from its first records. */
struct ImportPreview {
    QString format;
    std::vector<std::pair<QString, QString>> columns; // of a table, each with a value
    Mapping mapping;
    std::vector<LabelledQuery> queries;  // with their rows joined
    std::vector<WinnerCode> winnerCodes; // that need no asking about
    std::vector<WinnerCode> doubts;
    QStringList notices;
    QString problem; // the first; a bad record's is here too
    bool isReadable = false;
    std::optional<InDoubt> question;
};

/** Of the first of `paths`. It never throws: what goes wrong is the preview's problem. */
ImportPreview previewImport(const QStringList& paths, const ImportOptions& options);

} // namespace secondturn
