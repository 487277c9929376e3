#pragma once

#include "models/common/jobcontrol.h"

#include <QObject>
#include <QThread>

#include <QElapsedTimer>
#include <atomic>
#include <list>

namespace secondturn {

/** Runs work off the GUI thread. The newest request wins: starting one cancels the one before and drops its
 * result. */
class BackgroundJob : public QObject
{
    Q_OBJECT

public:
    using Failure = std::function<void(const std::exception_ptr&)>;

    BackgroundJob() = default;
    /** Cancels the work and waits for it. */
    ~BackgroundJob() override;

    /** `work` runs on another thread. Then `done` gets its result, or `failed` its exception, on this one. */
    template <typename Work, typename Done>
    void start(Work work, Done done, const Failure& failed)
    {
        launch(
            [work, done](const JobControl& control) -> Finish {
                return [done, result = work(control)]() mutable { done(std::move(result)); };
            },
            failed);
    }

    /** Asks the work to stop. It then ends as usual, most often by failing with Cancelled. */
    void cancel();
    /** Cancels, waits, and drops the result. */
    void abandon();
    /** Waits at most this long. If the work has ended by then, its result has been handed over. */
    bool endsWithin(std::chrono::milliseconds time);
    std::chrono::milliseconds runningTime() const
    {
        return std::chrono::milliseconds(m_sinceStart.elapsed());
    }
    bool isRunning() const { return m_current != nullptr; }
    static bool isAnyRunning() { return s_runs > 0; }

signals:
    void progressed(int percent);

private:
    using Finish = std::function<void()>;
    static inline std::atomic_int s_runs = 0;

    struct Run {
        Run() { ++s_runs; }
        ~Run() { --s_runs; }
        Q_DISABLE_COPY_MOVE(Run)

        std::unique_ptr<QThread> thread;
        std::atomic_bool cancelled = false;
        Finish finish;
    };

    void launch(std::function<Finish(const JobControl&)> work, Failure failed);

    void collect(const std::shared_ptr<Run>& ended);

    QElapsedTimer m_sinceStart;
    std::list<std::shared_ptr<Run>> m_runs;
    std::shared_ptr<Run> m_current;
};

QString messageOf(const std::exception_ptr& failure);

/** Whether the exception is an `Exception`. */
template <typename Exception>
bool failureIs(const std::exception_ptr& failure)
{
    try {
        std::rethrow_exception(failure);
    } catch (const Exception&) {
        return true;
    } catch (...) {
        return false;
    }
}

} // namespace secondturn
