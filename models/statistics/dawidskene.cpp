#include "models/statistics/dawidskene.h"

#include <cmath>
#include <numeric>
#include <span>

namespace secondturn {

namespace {

template <typename Levels>
void normalise(Levels levels, double* weights)
{
    const double sum = std::accumulate(weights, weights + levels, 0.0);
    const double inverse = 1 / sum;
    for (size_t level = 0; level < levels; ++level) // a dying chance would turn subnormal, which is slow
        weights[level] = weights[level] > sum * 1e-60 ? weights[level] * inverse : 0;
}

/** `places` are those of a unit's ratings in `confusion`. */
template <typename Levels>
void believe(Levels levels, const double* prior, const double* confusion, std::span<const quint32> places,
             double* belief)
{
    std::copy(prior, prior + levels, belief);
    for (size_t i = 0; i < places.size(); ++i) {
        for (size_t truth = 0; truth < levels; ++truth)
            belief[truth] *= confusion[places[i] + truth];
        if (i % 4 == 3 || i + 1 == places.size())
            normalise(levels, belief);
    }
}

} // namespace

DawidSkene::DawidSkene(size_t levels, const Units& units, const JobControl& control)
    : m_levels(levels)
{
    switch (levels) {
    case 3: fit(std::integral_constant<size_t, 3>(), units, control); break;
    case 4: fit(std::integral_constant<size_t, 4>(), units, control); break;
    case 5: fit(std::integral_constant<size_t, 5>(), units, control); break;
    default: fit(levels, units, control);
    }
}

template <typename Levels>
void DawidSkene::fit(Levels levels, const Units& units, const JobControl& control)
{
    constexpr int mostRounds = 500;
    std::vector<quint32> places;
    std::vector<std::pair<size_t, double>> listed; // each unit's ratings, and how many such units there are
    std::vector<double> beliefs(units.size() * levels);
    for (const auto& [unit, count] : units) {
        for (const Rating& rating : unit) {
            places.push_back(static_cast<quint32>(placeOf(rating)));
            beliefs[listed.size() * levels + rating.level] += 1 / static_cast<double>(unit.size());
            m_confusion.resize(std::max(m_confusion.size(), placeOf({rating.annotator + 1, 0})));
        }
        listed.emplace_back(unit.size(), count);
    }

    // One pass revises the beliefs by the last model, and gathers the next. The first takes the shares of
    // votes.
    SmallList<double, 8> next(levels);
    double change = 1;
    for (int round = 0; round < mostRounds && change > 1e-9; ++round) {
        control.throwIfCancelled();
        std::vector<double> prior(levels);
        std::vector<double> confusion(m_confusion.size());
        change = round == 0 ? 1 : 0;
        const quint32* place = places.data();
        double* belief = beliefs.data();
        for (const auto& [size, count] : listed) {
            const std::span own(std::exchange(place, place + size), size);
            if (round > 0)
                believe(levels, m_prior.data(), m_confusion.data(), own, next.data());
            for (size_t truth = 0; truth < levels; ++truth, ++belief) {
                if (round > 0)
                    change = std::max(change, std::abs(std::exchange(*belief, next[truth]) - next[truth]));
                const double weight = count * *belief;
                prior[truth] += weight;
                for (const quint32 each : own)
                    confusion[each + truth] += weight;
            }
        }
        m_prior = std::move(prior);
        m_confusion = std::move(confusion);
        normaliseModel();
    }
}

void DawidSkene::normaliseModel()
{
    normalise(m_levels, m_prior.data());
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

std::vector<double> DawidSkene::posterior(const Unit& unit) const
{
    SmallList<quint32, 8> places;
    for (const Rating& rating : unit)
        places.push_back(static_cast<quint32>(placeOf(rating)));
    std::vector<double> belief(m_levels);
    believe(m_levels, m_prior.data(), m_confusion.data(), {places.data(), places.size()}, belief.data());
    return belief;
}

} // namespace secondturn
