#pragma once

#include <QString>

namespace secondturn {

struct TaskProgress {
    qint64 done = 0; // labelled
    qint64 skipped = 0;
    qint64 total = 0;
    bool isOpenEnded = false; // others share the tasks, so there is no total

    qint64 open() const { return total - done - skipped; }
    void add(const TaskProgress& part, int times = 1)
    {
        done += times * part.done;
        skipped += times * part.skipped;
        total += times * part.total;
    }
    QString text() const;
};

/** Why there is no task in hand. */
enum class QueueEnd {
    Finished,
    NothingFree, // others have what is left in hand, and may give it up
    NotAdmitted, // a participant who didn't pass the practice
};

struct Ending {
    QString title;
    QString text;
};

Ending endingOf(QueueEnd end, const TaskProgress& progress);

} // namespace secondturn
