#pragma once

#include "models/common/error.h"
#include "models/study/history.h"
#include "storage/study/study.h"

namespace secondturn {

struct UndoReport {
    HistoryEntry entry;
    SetAsideCounts setAside;   // labels that others made on what it brought
    qint64 laterAdditions = 0; // intents, candidates and follow-ups that others added to what it brought

    /** What else it takes along, as sentences; empty if nothing. */
    QString consequences() const;
    QString text() const;
};

/** An undo that would take more along than its own rows. Nothing was changed. */
class UndoNeedsForce : public Error
{
public:
    explicit UndoNeedsForce(const UndoReport& report);
};

/** What undoChange() would do. It changes nothing. */
UndoReport previewUndo(Study& study, qint64 number, const JobControl& control = {});

/**
 * Takes back an entry of the history or, with no number, the latest that stands. Its rows stay in the file,
 * hidden. Throws UndoNeedsForce unless `force`, and Error if there is nothing to undo.
 */
UndoReport undoChange(Study& study, std::optional<qint64> number, bool force, const JobControl& control = {});

} // namespace secondturn
