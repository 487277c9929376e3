#include "models/common/backgroundjob.h"

#include <QThread>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace secondturn {

QString messageOf(const std::exception_ptr& failure)
{
    try {
        std::rethrow_exception(failure);
    } catch (const std::exception& error) {
        return messageOf(error);
    }
}

BackgroundJob::~BackgroundJob()
{
    abandon();
}

void BackgroundJob::cancel()
{
    if (m_current)
        m_current->cancelled = true;
}

void BackgroundJob::abandon()
{
    cancel();
    m_current.reset();
    for (const std::shared_ptr<Run>& run : std::exchange(m_runs, {}))
        run->thread->wait();
}

void BackgroundJob::launch(std::function<Finish(const JobControl&)> work, Failure failed)
{
    cancel();
    m_current = m_runs.emplace_back(std::make_shared<Run>());
    m_sinceStart.start();
    Run* run = m_current.get();
    run->thread.reset(QThread::create([this, run, work = std::move(work), failed = std::move(failed)] {
#ifdef Q_OS_LINUX
        setpriority(PRIO_PROCESS, 0,
                    15); // of this thread and those that it starts; Qt's priorities do nothing here
#endif
        int shown = -1;
        const auto onProgress = [&](double fraction) {
            if (const int percent = static_cast<int>(fraction * 100);
                std::exchange(shown, percent) != percent && !run->cancelled)
                emit progressed(percent);
        };
        try {
            run->finish = work({onProgress, [run] { return run->cancelled.load(); }});
        } catch (...) {
            run->finish = [failed, failure = std::current_exception()] { failed(failure); };
        }
    }));
    connect(run->thread.get(), &QThread::finished, this, [this, weak = std::weak_ptr(m_current)] {
        if (const std::shared_ptr<Run> ended = weak.lock())
            collect(ended);
    });
    run->thread->start(QThread::LowPriority);
}

void BackgroundJob::collect(const std::shared_ptr<Run>& ended)
{
    ended->thread->wait();
    m_runs.remove(ended);
    if (ended == m_current) {
        m_current.reset();
        ended->finish();
    }
}

bool BackgroundJob::endsWithin(std::chrono::milliseconds time)
{
    if (const std::shared_ptr<Run> run = m_current; run && run->thread->wait(QDeadlineTimer(time)))
        collect(run);
    return !isRunning();
}

} // namespace secondturn
