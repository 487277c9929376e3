#pragma once

#include "models/common/jobcontrol.h"

#include <QStringList>

#include <map>

namespace secondturn {

struct Salvage {
    QStringList unreadableTables;        // in whole or in part
    std::map<QString, qint64> rowsThere; // by table, where an index still tells
};

/**
 * Writes the rows of a damaged study that can be read to a new file of the same version, whether or not they
 * still fit together. The study is never opened: only a copy of it is. Throws Error if not even its tables
 * can be found.
 */
Salvage salvageRows(const QString& damaged, const QString& output, const JobControl& control);

} // namespace secondturn
