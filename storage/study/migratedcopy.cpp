#include "storage/study/migratedcopy.h"

#include "storage/study/migration.h"
#include "storage/study/schema.h"

namespace secondturn {

MigratedCopy::MigratedCopy(Connection& original)
{
    if (!m_folder.isValid())
        throw Error(
            Tr::tr("A study of an older version is read from a temporary copy, which couldn't be made: %1")
                .arg(m_folder.errorString()));
    Connection copy(path(), Connection::Mode::Create);
    copy.runScript("PRAGMA synchronous = OFF");
    original.copyPagesTo(copy);
    copy.runScript("PRAGMA journal_mode = MEMORY");
    migrate(copy, schemaScripts());
}

} // namespace secondturn
