#pragma once

#include "storage/annotate/taskqueue.h"

namespace secondturn {

/** Queries "query 0", "query 1" and so on in the native format. Every `twoIntentsEvery`th has two intents. */
QByteArray numberedQueries(int count, int twoIntentsEvery = 1, int first = 0);

/** How a simulated annotator works. */
struct Habits {
    quint64 seed = 1;
    double slipRate = 0.15;
    double seconds = 30;
    bool alwaysFirstCard = false;
    QString pastedReply;
};

/** Takes a task through every step, as the window would. "Right" candidates are solved, and ranked first. */
void playTask(TaskSession session, const Habits& habits, const TaskSession::Commit& commit);
/** Works through the queue, up to `most` tasks. Returns how many there were. */
int playQueue(TaskQueue& work, const Habits& habits = {}, int most = std::numeric_limits<int>::max(),
              const std::function<void(const TaskSession&, const Submission&)>& watch = {});

} // namespace secondturn
