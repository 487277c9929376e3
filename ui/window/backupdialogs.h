#pragma once

#include "storage/annotate/saveelsewhere.h"

class QWidget;

namespace secondturn {

void askAndBackUp(QWidget* parent, const Study& study);

// These two give the path of a new study to open; empty if none was made.
/** The backups of the study at `studyPath` are listed first. */
QString askAndRestore(QWidget* parent, const QString& studyPath);
QString askAndSaveElsewhere(QWidget* parent, const Study& study, const WorkInHand& work);

} // namespace secondturn
