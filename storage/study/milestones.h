#pragma once

#include "storage/sqlite/connection.h"

namespace secondturn {

/** How far a study has come. No commit ever takes one of these back. */
struct Milestones {
    struct Label {
        qint64 row = 0;
        QString uuid;
    };

    qint64 schemaChanges = 0; // a backup counts one more than the study that it was made from
    qint64 lastBatch = 0;
    qint64 lastJudgmentRow = 0;
    std::optional<Label> label; // the last one that was seen to be made in a window

    /** Takes up what `db` holds now. */
    void advanceTo(Connection& db);
    /** Whether `db` is a copy of the study that lacks what the study had. */
    bool areMissingFrom(Connection& db) const;
    bool areBeyond(const Milestones& other) const;
};

bool holdsLabel(Connection& db, const Milestones::Label& label);

} // namespace secondturn
