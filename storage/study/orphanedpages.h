#pragma once

#include <QString>
#include <map>
#include <vector>

namespace secondturn {

/**
 * The pages of a closed SQLite file whose parent page is destroyed, by the root page of their table. No
 * statement reaches their rows. A study keeps a pointer map, which says whose child each page is.
 */
std::map<qint64, std::vector<qint64>> orphanedPages(const QString& path, qint64 pageSize);

} // namespace secondturn
