#include "storage/assistant/pacer.h"

#include <algorithm>

namespace secondturn {

Pacer::Pacer(Duration firstWait)
    : m_firstWait(firstWait)
{
}

bool Pacer::takeTurn(Time now)
{
    if (now < m_nextTurn)
        return false;
    m_nextTurn = now + m_gap;
    return true;
}

void Pacer::noteAnswer(Time sent)
{
    if (sent < m_limitedAt) // it says nothing of whether the limit has lifted
        return;
    m_limitsInARow = 0;
    m_gap = m_gap * 49 / 50;
}

bool Pacer::waitOutLimit(Time sent, Time now, int attempt, std::optional<Duration> asked)
{
    constexpr int mostWaits = 7;     // of 1, 2, 4, 8, 16, 32 and 60 seconds
    constexpr int trustedWaits = 3;  // after which a wait that the server asks for has proved too short
    constexpr int mostAttempts = 20; // for a request that stays limited while others get through
    // Requests that were under way together have met the same limit.
    if (sent >= m_limitedAt) {
        m_limitedAt = now;
        if (++m_limitsInARow == 1 && attempt == 1)
            m_gap = std::clamp(2 * m_gap, m_firstWait / 4, 20 * m_firstWait);
    }
    if (m_limitsInARow > mostWaits || attempt >= mostAttempts)
        return false;
    const Duration own = m_firstWait * std::min(1 << std::max(m_limitsInARow - 1, 0), 60);
    holdUntil(now + (asked && m_limitsInARow <= trustedWaits ? *asked : std::max(own, asked.value_or(own))));
    return true;
}

bool Pacer::waitOutFailure(Time now, int attempt, std::optional<Duration> asked)
{
    constexpr int mostAttempts = 4;
    if (attempt >= mostAttempts)
        return false;
    holdUntil(now + asked.value_or(m_firstWait * (1 << attempt) / 4));
    return true;
}

void Pacer::holdUntil(Time time)
{
    m_nextTurn = std::max(m_nextTurn, time);
}

} // namespace secondturn
