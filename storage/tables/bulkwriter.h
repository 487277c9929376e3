#pragma once

#include "storage/study/study.h"

namespace secondturn {

/**
 * Paces the commits of a long job. Queues are in a shuffled order, so a commit rewrites a page of their
 * indexes for nearly every row. Only commits that grow with the study keep the job's time in proportion. They
 * stay small if an annotator might have to wait for them.
 */
class BulkWriter
{
public:
    explicit BulkWriter(Study& study);

    Study& study() const { return m_study; }
    /** How many times its smallest commit the job may write next. Any thread may ask. */
    qint64 factor() const { return m_factor; }
    /** One commit. It survives a crash of the program, but not always a loss of power. */
    void write(const Study::Work& work);

private:
    /** The greatest factor that the study allows. */
    qint64 limitIn(Connection& db);

    Study& m_study;
    bool m_mustStaySmall = false; // it is remembered, since the job's own labels soon hide an annotator's
    std::atomic<qint64> m_factor = 1;
};

} // namespace secondturn
