#pragma once

#include "models/common/error.h"
#include "models/common/tr.h"

#include <functional>

namespace secondturn {

class Cancelled : public Error
{
public:
    Cancelled()
        : Error(Tr::tr("Cancelled. Nothing was changed."))
    {
    }
};

/** How a long job reports progress and learns that it should stop. Both are called on the job's thread. */
struct JobControl {
    std::function<void(double fraction)> onProgress;
    std::function<bool()> isCancelled;
    std::function<void()> onWaiting; // for another job to finish

    void throwIfCancelled() const
    {
        if (isCancelled && isCancelled())
            throw Cancelled();
    }

    /** For a stage whose own progress is this part of the whole. */
    JobControl part(double from, double to) const
    {
        if (!onProgress)
            return *this;
        return {[whole = onProgress, from, to](double fraction) { whole(from + (to - from) * fraction); },
                isCancelled, onWaiting};
    }

    void report(qint64 done, qint64 total) const
    {
        throwIfCancelled();
        if (onProgress && total > 0)
            onProgress(static_cast<double>(done) / static_cast<double>(total));
    }
};

} // namespace secondturn
