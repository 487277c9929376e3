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
        weight = sum > 0 ? weight / sum : 0;
}

} // namespace

DawidSkene::DawidSkene(size_t levels, const Units& units, const JobControl& control)
    : m_levels(levels)
{
    constexpr int mostRounds = 500;
    std::vector<std::vector<double>> posteriors;
    for (const auto& [unit, count] : units) {
        std::vector<double>& votes = posteriors.emplace_back(levels);
        for (const Rating& rating : unit) {
            ++votes[rating.level];
            m_annotators = std::max(m_annotators, rating.annotator + 1);
        }
        normalise(votes);
    }
    double change = 1;
    for (int round = 0; round < mostRounds && change > 1e-12; ++round) {
        control.throwIfCancelled();
        maximise(units, posteriors);
        change = 0;
        auto belief = posteriors.begin();
        for (const auto& [unit, count] : units) {
            const std::vector<double> before = std::exchange(*belief, posterior(unit));
            for (size_t level = 0; level < levels; ++level)
                change = std::max(change, std::abs(before[level] - (*belief)[level]));
            ++belief;
        }
    }
}

void DawidSkene::maximise(const Units& units, const std::vector<std::vector<double>>& posteriors)
{
    m_prior.assign(m_levels, 0);
    m_confusion.assign(place(m_annotators, 0, 0), 0);
    auto belief = posteriors.begin();
    for (const auto& [unit, count] : units) {
        for (size_t truth = 0; truth < m_levels; ++truth) {
            m_prior[truth] += count * (*belief)[truth];
            for (const Rating& rating : unit)
                m_confusion[place(rating.annotator, truth, rating.level)] += count * (*belief)[truth];
        }
        ++belief;
    }
    normalise(m_prior);
    for (size_t row = 0; row < m_confusion.size(); row += m_levels)
        normalise(std::span(m_confusion).subspan(row, m_levels));
}

std::vector<double> DawidSkene::posterior(const Unit& unit) const
{
    std::vector<double> belief = m_prior;
    for (const Rating& rating : unit) {
        for (size_t truth = 0; truth < m_levels; ++truth)
            belief[truth] *= m_confusion[place(rating.annotator, truth, rating.level)];
        normalise(belief);
    }
    return belief;
}

} // namespace secondturn
