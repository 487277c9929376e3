#pragma once

#include "models/team/mergesummary.h"
#include "models/team/teamreport.h"

namespace secondturn {

/** A table of plain text, which the commands print and the window shows. */
struct TextTable {
    QStringList header;
    QList<QStringList> rows;
};

TextTable workloadTable(const AssignmentSummary& summary);
QString workloadHeadline(const AssignmentSummary& summary);
TextTable arrivalsTable(const MergeSummary& summary);
/** These two have a row for each of the report's members, in order. */
TextTable progressTable(const TeamReport& report);
TextTable qualityTable(const TeamReport& report);

} // namespace secondturn
