#pragma once

#include "storage/import/importer.h"

class QWidget;

namespace secondturn {

/**
 * Shows the texts that the files word otherwise than the study, and asks what to do with them. Gives the
 * options to import with, or nothing if the user thinks better of it.
 */
std::optional<ImportOptions> askAboutRewording(QWidget* parent, const QString& studyPath,
                                               const QStringList& files, ImportOptions options);

} // namespace secondturn
