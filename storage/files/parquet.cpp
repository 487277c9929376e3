#include "storage/files/parquet.h"

#include "models/common/error.h"
#include "models/common/tr.h"

#include <QDir>
#include <QLibrary>

namespace secondturn {

const ParquetPlugin& parquetPlugin()
{
    static const ParquetPlugin* const plugin = [] {
        // In a build the program lies beside lib, and when installed it lies in bin.
        const QDir program(QCoreApplication::applicationDirPath());
        QLibrary library(program.filePath(program.exists("lib/secondturn") ? "lib" : "../lib") +
                         "/secondturn/parquet");
        const auto entry = reinterpret_cast<const ParquetPlugin* (*)()>(library.resolve("secondturnParquet"));
        if (!entry)
            throw Error(Tr::tr("The plug-in for Parquet can't be loaded (%1). Install SecondTurn again.")
                            .arg(library.errorString()));
        return entry();
    }();
    return *plugin;
}

bool isNamedParquet(const QString& path)
{
    return path.endsWith(".parquet", Qt::CaseInsensitive);
}

} // namespace secondturn
