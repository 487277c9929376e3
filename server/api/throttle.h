#pragma once

#include "server/limits.h"

#include <algorithm>

namespace secondturn {

/** Allows a steady rate of requests, with room for a burst. */
class Throttle
{
public:
    using Clock = std::chrono::steady_clock;

    bool allows(Clock::time_point now = Clock::now())
    {
        m_allowance =
            std::min(requestsInABurst,
                     m_allowance + std::chrono::duration<double>(now - m_last).count() * requestsPerSecond);
        m_last = now;
        const bool isAllowed = m_allowance >= 1;
        m_allowance -= isAllowed;
        return isAllowed;
    }

    Clock::time_point lastRequest() const { return m_last; }

private:
    double m_allowance = requestsInABurst;
    Clock::time_point m_last = Clock::now();
};

} // namespace secondturn
