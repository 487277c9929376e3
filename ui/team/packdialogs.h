#pragma once

#include "models/team/teamreport.h"
#include "storage/study/study.h"

class QWidget;

namespace secondturn {

// Each asks, works, and says how it went.

void askAndPack(QWidget* parent, Study& study, const TeamReport& report);
/** Shows what would arrive first. Returns what did; empty if nothing changed. */
QString askAndMerge(QWidget* parent, Study& study, const QStringList& packs);
void askAndHandIn(QWidget* parent, const Study& pack);

} // namespace secondturn
