#include "models/statistics/ratio.h"

namespace secondturn {

Ratio::Moments Ratio::Moments::with(double sum, double observations) const
{
    return {x + sum,
            y + observations,
            xx + sum * sum,
            xy + sum * observations,
            yy + observations * observations,
            areBinary && observations == 1 && (sum == 0 || sum == 1)};
}

void Ratio::add(Key query, double sum, double observations)
{
    if (observations <= 0)
        return;
    if (const Key previous = m_queries.last(); m_queries.add(query) && m_queries.size() > 1) {
        if (m_lastSum > 0)
            m_earlierHits.add(previous);
        m_earlier = m_earlier.with(std::exchange(m_lastSum, 0), std::exchange(m_lastObservations, 0));
    }
    m_isSigned = m_isSigned || sum < 0;
    m_lastSum += sum;
    m_lastObservations += observations;
}

void Ratio::merge(Ratio& later, const Merging& how)
{
    if (later.m_queries.empty())
        return;
    if (!m_queries.empty())
        m_earlier = m_earlier.with(m_lastSum, m_lastObservations);
    QuerySet last;
    if (m_lastSum > 0)
        last.add(m_queries.last());
    m_earlierHits.merge(last, how);
    m_earlierHits.merge(later.m_earlierHits, how);
    m_queries.merge(later.m_queries, how);
    const bool areBinary = m_earlier.areBinary && later.m_earlier.areBinary;
    mergeFields(m_earlier, later.m_earlier, how);
    m_earlier.areBinary = areBinary;
    m_lastSum = later.m_lastSum;
    m_lastObservations = later.m_lastObservations;
    m_isSigned = m_isSigned || later.m_isSigned;
}

Estimate Ratio::rate(const QString& whyEmpty) const
{
    return estimate(whyEmpty, rateBounds, true);
}

Estimate Ratio::mean(const QString& whyEmpty, const Bounds& bounds) const
{
    return estimate(whyEmpty, bounds, false);
}

Estimate Ratio::estimate(const QString& whyEmpty, const Bounds& bounds, bool isRate) const
{
    if (m_queries.empty())
        return Estimate::undefined(whyEmpty);
    const Moments all = m_earlier.with(m_lastSum, m_lastObservations);
    const double value = all.x / all.y;
    const double residuals = all.xx - 2 * value * all.xy + value * value * all.yy;
    const double squaredInfluence = residuals < 1e-10 * all.xx ? 0 : residuals / (all.y * all.y);
    std::optional<Interval> interval =
        isRate && all.areBinary ? wilsonInterval(all.x, all.y)
                                : clusteredInterval(value, squaredInfluence, std::ssize(m_queries), bounds);
    if (interval && !bounds && !m_isSigned)
        interval->low = std::max(interval->low, 0.0);

    Evidence evidence{m_queries, isRate ? std::optional(m_earlierHits) : std::nullopt};
    if (isRate && m_lastSum > 0)
        evidence.hits->add(m_queries.last());
    return Estimate::of(value, interval, std::move(evidence));
}

} // namespace secondturn
