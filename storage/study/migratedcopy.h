#pragma once

#include "storage/sqlite/connection.h"

#include <QTemporaryDir>

namespace secondturn {

/** A private copy of an older study in the current version, for as long as this lives. */
class MigratedCopy
{
public:
    explicit MigratedCopy(Connection& original);

    QString path() const { return m_folder.filePath("study"); }

private:
    QTemporaryDir m_folder;
};

} // namespace secondturn
