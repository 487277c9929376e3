#include "models/statistics/dawidskene.h"

#include <cmath>
#include <numeric>
#include <span>

namespace secondturn {

namespace {

void normalise(std::span<double> weights)
{
    const double sum = std::accumulate(weights.begin(), weights.end(), 0.0);
    for (double& weight : weights)
        weight =
            weight > sum * 1e-60 ? weight / sum : 0; // a dying chance would turn subnormal, which is slow
}

} // namespace

DawidSkene::DawidSkene(size_t levels, const Units& units, const JobControl& control)
    : m_levels(levels)
{
    constexpr int mostRounds = 500;
    const std::vector<std::pair<Unit, double>> listed(units.begin(), units.end());
    std::vector<double> beliefs(listed.size() * levels);
    const auto beliefIn = [&](size_t unit) { return std::span(beliefs).subspan(unit * levels, levels); };
    for (size_t unit = 0; unit < listed.size(); ++unit) {
        for (const Rating& rating : listed[unit].first) {
            ++beliefIn(unit)[rating.level];
            m_confusion.resize(std::max(m_confusion.size(), placeOf({rating.annotator + 1, 0})));
        }
        normalise(beliefIn(unit));
    }

    std::vector<double> next(levels);
    double change = 1;
    for (int round = 0; round < mostRounds && change > 1e-12; ++round) {
        control.throwIfCancelled();
        m_prior.assign(levels, 0);
        std::ranges::fill(m_confusion, 0);
        for (size_t unit = 0; unit < listed.size(); ++unit) {
            for (size_t truth = 0; truth < levels; ++truth) {
                const double weight = listed[unit].second * beliefIn(unit)[truth];
                m_prior[truth] += weight;
                for (const Rating& rating : listed[unit].first)
                    m_confusion[placeOf(rating) + truth] += weight;
            }
        }
        normaliseModel();

        change = 0;
        for (size_t unit = 0; unit < listed.size(); ++unit) {
            believe(listed[unit].first, next);
            for (size_t truth = 0; truth < levels; ++truth)
                change = std::max(change,
                                  std::abs(std::exchange(beliefIn(unit)[truth], next[truth]) - next[truth]));
        }
    }
}

void DawidSkene::normaliseModel()
{
    normalise(m_prior);
    for (size_t start = 0; start < m_confusion.size(); start += m_levels * m_levels) {
        for (size_t truth = 0; truth < m_levels; ++truth) {
            double sum = 0;
            for (size_t given = 0; given < m_levels; ++given)
                sum += m_confusion[start + given * m_levels + truth];
            for (size_t given = 0; sum > 0 && given < m_levels; ++given)
                m_confusion[start + given * m_levels + truth] /= sum;
        }
    }
}

void DawidSkene::believe(const Unit& unit, std::span<double> belief) const
{
    std::ranges::copy(m_prior, belief.begin());
    size_t factors = 0;
    for (const Rating& rating : unit) {
        for (size_t truth = 0; truth < m_levels; ++truth)
            belief[truth] *= m_confusion[placeOf(rating) + truth];
        if (++factors % 3 == 0 || factors == unit.size())
            normalise(belief);
    }
}

std::vector<double> DawidSkene::posterior(const Unit& unit) const
{
    std::vector<double> belief(m_levels);
    believe(unit, belief);
    return belief;
}

} // namespace secondturn
