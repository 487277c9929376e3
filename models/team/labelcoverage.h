#pragma once

#include <QtGlobal>
#include <map>

namespace secondturn {

/** How far the labels go towards the overlap that the lead asked for. */
struct LabelCoverage {
    qint64 needed = 0;
    qint64 made = 0;     // those beyond a task's overlap are not counted
    qint64 assigned = 0; // of the missing ones

    qint64 missing() const { return needed - made; }
    qint64 unassigned() const { return missing() - assigned; }
};

class LabelCoverageTally
{
public:
    /** A task with so many counted labels, and so many more in the hands of people who count. */
    void add(int labels, int open) { ++m_tasks[{labels + open, labels}]; }
    /** Where only a share of the tasks gets the overlap, it is those that come nearest to it. */
    LabelCoverage result(int overlap, double share) const;
    auto fields() { return std::tie(m_tasks); }

private:
    std::map<std::pair<int, int>, qint64, std::greater<>> m_tasks;
};

} // namespace secondturn
