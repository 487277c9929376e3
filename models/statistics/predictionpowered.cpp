#include "models/statistics/predictionpowered.h"

#include <cmath>

namespace secondturn {

void PredictionPowered::add(std::optional<double> people, double judge)
{
    m_judge.add(judge);
    if (!people)
        return m_judgeAlone.add(judge);
    const double step = *people - m_people.mean;
    m_people.add(*people);
    m_judgeBeside.add(judge);
    m_crossProducts += step * (judge - m_judgeBeside.mean);
}

std::optional<PredictionPowered::Result> PredictionPowered::result() const
{
    constexpr double rounding = 1e-12;
    const double n = m_people.size;
    const double others = m_judgeAlone.size;
    if (n < 10)
        return std::nullopt;
    const double covariance = m_crossProducts / n;
    const double pooled = m_judge.squares / (n + others - 1);
    Result result;
    const double lambda = result.lambda =
        others > 0 && pooled > rounding ? std::clamp(covariance / ((1 + n / others) * pooled), 0.0, 1.0) : 0;
    result.value = lambda * m_judgeAlone.mean + m_people.mean - lambda * m_judgeBeside.mean;
    // A judge who happens to agree with a small sample may still be wrong on the next query.
    const double ofErrors =
        std::max(m_people.variance() - 2 * lambda * covariance + lambda * lambda * m_judgeBeside.variance(),
                 1 / (n + 2));
    const double variance =
        (lambda > 0 ? lambda * lambda * m_judgeAlone.variance() / others : 0) + ofErrors / n;
    const double half = normalQuantile * std::sqrt(variance);
    result.interval = {result.value - half, result.value + half};
    result.queriesSaved = std::max(0.0, m_people.variance() / variance - n);
    return result;
}

} // namespace secondturn
