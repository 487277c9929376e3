#pragma once

#include "storage/tables/bulkwriter.h"
#include "storage/tables/querywriter.h"

#include <QLockFile>

namespace secondturn {

/**
 * Rows written in many short transactions, which nobody sees until finish(). Without that they are swept
 * away, here or, after a crash, by the next batch. Only one is open on a study at a time.
 */
class Batch
{
public:
    /** `sources` are recorded with it, such as the names of files. */
    Batch(Study& study, QStringList sources);
    /** The same, but it waits its turn where that one fails. */
    Batch(Study& study, QStringList sources, const JobControl& control);
    ~Batch();
    Q_DISABLE_COPY_MOVE(Batch)

    qint64 id() const { return m_id; }
    /** Ask only with something to write: a batch that adds nothing leaves the file untouched. */
    QueryWriter writer(Connection& db);
    BulkWriter& bulk() { return m_bulk; }
    bool hasRows() const { return m_unfinished; }
    /** Makes the rows visible, in one commit with `last`, and then indexes them. */
    void finish(const JobControl& control, const Study::Work& last = {});

private:
    void begin();

    Study& m_study;
    BulkWriter m_bulk{m_study};
    QLockFile m_lock;
    QStringList m_sources;
    qint64 m_id = 0;
    bool m_unfinished = false;
};

/** Removes what a killed batch left behind, unless one is running. Returns whether it did. */
bool sweepDeadBatch(Study& study, const JobControl& control = {});

} // namespace secondturn
