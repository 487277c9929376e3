#pragma once

#include <chrono>
#include <optional>

namespace secondturn {

/** Decides when the next request may go to a server that limits their rate. One serves a whole job. */
class Pacer
{
public:
    using Time = std::chrono::steady_clock::time_point;
    using Duration = std::chrono::milliseconds;

    /** Every wait that it chooses itself is in proportion to `firstWait`. */
    explicit Pacer(Duration firstWait);

    /** Whether a request may go now. If so, the next has to keep its distance. */
    bool takeTurn(Time now);
    void noteAnswer(Time sent);
    /** Holds every request, for longer each time. False once a limit by the minute would have lifted twice.
     */
    bool waitOutLimit(Time sent, Time now, int attempt, std::optional<Duration> asked);
    /** The same for a server that is busy or has failed, which gets a few seconds. */
    bool waitOutFailure(Time now, int attempt, std::optional<Duration> asked);

private:
    void holdUntil(Time time);

    Duration m_firstWait;
    Duration m_gap{0};
    Time m_nextTurn;
    Time m_limitedAt;
    int m_limitsInARow = 0;
};

} // namespace secondturn
