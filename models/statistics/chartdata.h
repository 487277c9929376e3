#pragma once

#include "models/statistics/estimatetext.h"
#include "models/statistics/statistics.h"

namespace secondturn {

/** Estimates in rows, with one or more series to a row. */
struct IntervalTable {
    struct Row {
        QString label;
        std::vector<Estimate> estimates; // one for each series
    };

    Scale scale = Scale::Coefficient;
    QStringList series;
    std::vector<Row> rows;
    QString needs; // what would fill it, for when nothing is defined

    bool hasValues() const;
};

IntervalTable agreementTable(const Statistics& statistics);
IntervalTable clarificationTable(const Statistics& statistics);

} // namespace secondturn
