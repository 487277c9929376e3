#include "models/statistics/intervals.h"

#include <boost/math/distributions/students_t.hpp>
#include <cmath>

namespace secondturn {

namespace {

/** A crowd asks for the same few thousands of times. */
double studentQuantile(double degrees)
{
    thread_local std::map<double, double> known;
    const auto [entry, isNew] = known.try_emplace(degrees);
    return isNew ? entry->second = quantile(boost::math::students_t(degrees), 0.975) : entry->second;
}

} // namespace

std::optional<Interval> wilsonInterval(double successes, double trials)
{
    if (trials <= 0)
        return std::nullopt;
    constexpr double z = normalQuantile;
    const double centre = (successes + z * z / 2) / (trials + z * z);
    const double spread =
        z * std::sqrt(successes * (trials - successes) / trials + z * z / 4) / (trials + z * z);
    return Interval{successes <= 0 ? 0 : centre - spread, successes >= trials ? 1 : centre + spread};
}

std::optional<Interval> clusteredInterval(double value, double squaredInfluence, qint64 queries,
                                          const Bounds& bounds)
{
    constexpr double rounding = 1e-7;
    const auto n = static_cast<double>(queries);
    const double halfWidth =
        queries < 2 ? 0 : studentQuantile(n - 1) * std::sqrt(std::max(squaredInfluence, 0.0) * n / (n - 1));
    if (!bounds || value < bounds->low - rounding || value > bounds->high + rounding)
        return halfWidth < rounding ? std::nullopt
                                    : std::optional(Interval{value - halfWidth, value + halfWidth});

    const double width = bounds->high - bounds->low;
    const double share = std::clamp((value - bounds->low) / width, 0.0, 1.0);
    const double spread = share * (1 - share);
    // Where every query says the same there is no variance, which must not pass for certainty.
    const double trials = halfWidth < rounding || spread < rounding * rounding
                              ? n
                              : spread * std::pow(normalQuantile * width / halfWidth, 2);
    const std::optional<Interval> unit = wilsonInterval(share * trials, trials);
    if (!unit)
        return std::nullopt;
    return Interval{std::min(value, bounds->low + width * unit->low),
                    std::max(value, bounds->low + width * unit->high)};
}

} // namespace secondturn
