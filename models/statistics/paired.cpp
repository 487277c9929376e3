#include "models/statistics/paired.h"

#include <boost/math/distributions/binomial.hpp>
#include <cmath>

namespace secondturn {

double mcNemarExact(qint64 b, qint64 c)
{
    const boost::math::binomial fairCoin(static_cast<double>(b + c), 0.5);
    return std::min(1.0, 2 * cdf(fairCoin, static_cast<double>(std::min(b, c))));
}

std::optional<double> kendallTauB(std::span<const int> x, std::span<const int> y)
{
    const auto order = [](int a, int b) { return a < b ? 1 : a > b ? -1 : 0; };
    double concordance = 0;
    double orderedInX = 0;
    double orderedInY = 0;
    for (size_t i = 0; i < x.size(); ++i) {
        for (size_t j = 0; j < i; ++j) {
            concordance += order(x[i], x[j]) * order(y[i], y[j]);
            orderedInX += x[i] != x[j];
            orderedInY += y[i] != y[j];
        }
    }
    return orderedInX * orderedInY > 0 ? std::optional(concordance / std::sqrt(orderedInX * orderedInY))
                                       : std::nullopt;
}

} // namespace secondturn
