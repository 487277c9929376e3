#pragma once

#include <chrono>
#include <optional>

namespace secondturn {

/** Measures time on task as the gaps between inputs, leaving out any gap long enough to be idle. */
class ActivityClock
{
public:
    using TimePoint = std::chrono::steady_clock::time_point;

    /** Notes an input, and returns the seconds of work since the one before. */
    double touch(TimePoint now, std::chrono::seconds idleAfter)
    {
        const auto gap = now - m_lastInput.value_or(now);
        m_lastInput = now;
        return gap > idleAfter ? 0 : std::chrono::duration<double>(gap).count();
    }

    /** The time until the next input doesn't count. */
    void pause() { m_lastInput.reset(); }

private:
    std::optional<TimePoint> m_lastInput;
};

} // namespace secondturn
