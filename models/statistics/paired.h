#pragma once

#include <QtGlobal>

#include <optional>
#include <span>

namespace secondturn {

/** McNemar's exact two-sided p-value, from the two discordant counts. */
double mcNemarExact(qint64 b, qint64 c);

/** Kendall's tau-b of two rankings of the same things; empty if one of them is all ties. */
std::optional<double> kendallTauB(std::span<const int> x, std::span<const int> y);

} // namespace secondturn
