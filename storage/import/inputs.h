#pragma once

#include "storage/import/importoptions.h"

namespace secondturn {

struct InputFile {
    QString path;
    QString split;    // of a dataset's shard
    QString idPrefix; // where the splits' ids would clash
};

/** What an import reads of the paths that it was given. */
struct Inputs {
    /** A folder gives its shards. Throws Error for one that holds none, or several datasets. */
    Inputs(const QStringList& paths, const ImportOptions& options);

    QStringList companionsOf(const InputFile& file) const;

    std::vector<InputFile> files;
    QStringList lookups; // they only give the texts that other files refer to
};

} // namespace secondturn
