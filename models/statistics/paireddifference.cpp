#include "models/statistics/paireddifference.h"

#include "models/common/tr.h"
#include "models/statistics/paired.h"

#include <boost/math/distributions/students_t.hpp>

namespace secondturn {

void PairedDifference::add(const Observed& a, const Observed& b)
{
    if (a.count <= 0 && b.count <= 0)
        return;
    const Terms terms{a.sum, a.count, b.sum, b.count};
    for (size_t i = 0; i < terms.size(); ++i) {
        m_totals[i] += terms[i];
        for (size_t j = 0; j < terms.size(); ++j)
            m_products[i][j] += terms[i] * terms[j];
    }
    ++m_queries;
    m_observed[0] += a.count > 0;
    m_observed[1] += b.count > 0;
    m_higher += b.sum * a.count > a.sum * b.count;
    m_lower += b.sum * a.count < a.sum * b.count;
    const auto isBinary = [](const Observed& each) {
        return each.count == 1 && (each.sum == 0 || each.sum == 1);
    };
    m_isBinary = m_isBinary && isBinary(a) && isBinary(b);
}

Estimate PairedDifference::estimate(const QString& whyEmpty) const
{
    if (m_totals[1] <= 0 || m_totals[3] <= 0)
        return Estimate::undefined(whyEmpty);
    constexpr qint64 fewestUnpaired = 10;
    const bool isPaired = std::ranges::min(m_observed) == m_queries;
    if (!isPaired && std::ranges::min(m_observed) < fewestUnpaired)
        return Estimate::undefined(Tr::tr("each system needs ten queries where this applies"));
    const double a = m_totals[0] / m_totals[1];
    const double b = m_totals[2] / m_totals[3];
    const auto n = static_cast<double>(m_queries);
    Estimate result;
    result.value = b - a;
    result.p = mcNemarExact(m_higher, m_lower); // which is also the sign test, for where nothing varies
    if (m_isBinary) {
        const double up = static_cast<double>(m_higher + 1) / (n + 2);
        const double down = static_cast<double>(m_lower + 1) / (n + 2);
        const double half = normalQuantile * std::sqrt((up + down - (up - down) * (up - down)) / (n + 2));
        result.interval = {std::max(-1.0, std::min(b - a, up - down - half)),
                           std::min(1.0, std::max(b - a, up - down + half))};
        return result;
    }
    const Terms gradient{-1 / m_totals[1], a / m_totals[1], 1 / m_totals[3], -b / m_totals[3]};
    const auto varianceOver = [&](size_t first, size_t end) {
        double sum = 0;
        for (size_t i = first; i < end; ++i) {
            for (size_t j = first; j < end; ++j)
                sum += gradient[i] * gradient[j] * m_products[i][j];
        }
        return sum;
    };
    double squaredInfluence = varianceOver(0, gradient.size());
    // A side whose few queries all say the same must not pass for certain.
    for (size_t side = 0; !isPaired && side < m_observed.size(); ++side)
        squaredInfluence += std::max(0.0, std::pow(static_cast<double>(m_observed[side] + 2), -2) -
                                              varianceOver(2 * side, 2 * side + 2));
    result.interval = clusteredInterval(b - a, squaredInfluence, m_queries, {});
    if (result.interval) {
        const double t = std::abs(b - a) / std::sqrt(squaredInfluence * n / (n - 1));
        result.p = 2 * cdf(boost::math::students_t(n - 1), -t);
    }
    return result;
}

std::vector<bool> discoveries(const std::vector<double>& pValues, double rate)
{
    std::vector<double> sorted = pValues;
    std::ranges::sort(sorted);
    double threshold = -1;
    for (size_t i = 0; i < sorted.size(); ++i) {
        if (sorted[i] <= static_cast<double>(i + 1) * rate / static_cast<double>(sorted.size()))
            threshold = sorted[i];
    }
    std::vector<bool> rejected;
    std::ranges::transform(pValues, std::back_inserter(rejected), [&](double p) { return p <= threshold; });
    return rejected;
}

} // namespace secondturn
