#pragma once

#include "storage/import/mapping/winnercodes.h"
#include "storage/json/field.h"

namespace secondturn {

/** One of a row's columns of responses. */
struct Contender {
    QString column;
    QString system; // empty if the row names none
    QString text;
};

/** What a row's winner cell says. */
struct RowWinner {
    Winner verdict = Winner::Blank; // any place is First
    size_t contender = 0;           // that won
};

/**
 * Reads a winner cell, and notes its code in `tally`. A code in doubt gives Blank, and is for the caller to
 * ask about once the file has been read. One that means nothing is a RecordError.
 */
RowWinner readWinner(const Field& cell, const QString& query, const std::vector<Contender>& contenders,
                     WinnerTally& tally);

} // namespace secondturn
