#pragma once

#include <QString>

namespace secondturn {

/** Whether a folder is on a network, or in the care of a sync client, as far as its name and marks show. */
bool isSharedFolder(const QString& folder);

} // namespace secondturn
