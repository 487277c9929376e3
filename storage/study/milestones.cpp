#include "storage/study/milestones.h"

namespace secondturn {

namespace {

qint64 schemaChangesOf(Connection& db)
{
    return db.integer("PRAGMA schema_version").value_or(0);
}

qint64 lastFinishedBatchOf(Connection& db)
{
    return db.integer("SELECT id FROM last_batch").value_or(0);
}

} // namespace

void Milestones::advanceTo(Connection& db)
{
    schemaChanges = std::max(schemaChanges, schemaChangesOf(db));
    lastBatch = std::max(lastBatch, lastFinishedBatchOf(db));
    Rows last = db.select("SELECT id, batch, uuid FROM judgments ORDER BY id DESC LIMIT 1");
    if (!last.next())
        return;
    const qint64 row = last.integer();
    lastJudgmentRow = std::max(lastJudgmentRow, row);
    if (last.integer() == 0) // the rows of a batch may yet be swept away
        label = Label{row, last.text()};
}

bool Milestones::areMissingFrom(Connection& db) const
{
    return lastFinishedBatchOf(db) < lastBatch || (label && !holdsLabel(db, *label));
}

bool Milestones::areBeyond(const Milestones& other) const
{
    return schemaChanges > other.schemaChanges || lastBatch > other.lastBatch ||
           (label && label->row > other.lastJudgmentRow);
}

bool holdsLabel(Connection& db, const Milestones::Label& label)
{
    return db.text("SELECT uuid FROM judgments WHERE id = ?", {label.row}) == label.uuid;
}

} // namespace secondturn
