#pragma once

#include "storage/import/importoptions.h"

namespace secondturn {

/**
 * Every query as one line that a test can compare, without ids or keys:
 * "query [ambiguous tag] | intent = answer | system kind: text (intent) reply > answer | ann: 1 2".
 */
QString outlineOf(const std::vector<LabelledQuery>& queries);

/** The outline of a new study after an import; or the error, if that fails. */
QString outlineAfterImport(const QStringList& files, const ImportOptions& options = {});
QString outlineAfterImport(const QByteArray& content, const ImportOptions& options = {});

} // namespace secondturn
