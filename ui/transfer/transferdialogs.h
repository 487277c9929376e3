#pragma once

#include "storage/study/study.h"

#include <QStringList>

namespace secondturn {

class Filter;
class TransferBar;

// Each asks what it needs to know, and leaves the work to the bar.

QStringList askDataFiles(QWidget* parent);
void askAndMakeStudy(TransferBar& bar, const QStringList& files);
void askAndImport(TransferBar& bar, const std::shared_ptr<Study>& study, const QStringList& files);
void askAndExport(TransferBar& bar, const std::shared_ptr<Study>& study, const Filter& filter);

} // namespace secondturn
