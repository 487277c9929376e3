#pragma once

class QTableView;

namespace secondturn {

/** Gives each column of Browse the width that its first rows need, and the query the rest. */
void fitBrowseColumns(QTableView& table);

} // namespace secondturn
