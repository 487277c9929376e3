#pragma once

#include <chrono>
#include <cstddef>

namespace secondturn {

// docs/guides/sharing.md states these.
constexpr std::size_t largestHeader = 8 << 10;
constexpr std::size_t largestBody = 256 << 10;
constexpr std::chrono::seconds longestTransfer{10}; // of a request from its first byte, or of a handshake
constexpr std::chrono::seconds longestDownload{30};
constexpr std::chrono::seconds longestIdle{75};
constexpr std::size_t mostConnections = 2000;
constexpr std::size_t mostActionsAtOnce = 50;
constexpr int longestTypedText = 20'000; // in characters
constexpr double requestsPerSecond = 40; // for each link
constexpr double requestsInABurst = 400;

} // namespace secondturn
