#pragma once

#include "models/assistant/dialect.h"

#include <functional>

namespace secondturn {

/** Sends a small request in a dialect, and returns whether the server took it. */
using DialectTrial = std::function<bool(const Dialect&)>;

/**
 * The most of `wanted` that the server takes; empty if it refuses even the plainest request. It goes by
 * trials alone, since every server words its errors differently.
 */
std::optional<Dialect> findDialect(const Dialect& wanted, bool hasSchema, const DialectTrial& takes);

} // namespace secondturn
