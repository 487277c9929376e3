#include "models/statistics/dawidskene.h"

#include <array>
#include <cmath>
#include <span>

namespace secondturn {

namespace {

/** Unrolled, so that a belief can stay in the processor's registers. */
template <typename Visit>
[[gnu::always_inline]] inline void forEachLevel(size_t levels, Visit visit)
{
#pragma GCC unroll 5
    for (size_t level = 0; level < levels; ++level)
        visit(level);
}

template <typename Belief>
[[gnu::always_inline]] inline void normalise(Belief& weights)
{
    double sum = 0;
    forEachLevel(weights.size(), [&](size_t level) { sum += weights[level]; });
    const double inverse = sum > 0 ? 1 / sum : 0;
    // A dying chance would turn subnormal, which is slow.
    forEachLevel(weights.size(), [&](size_t level) {
        weights[level] *= inverse * static_cast<double>(weights[level] > sum * 1e-60);
    });
}

/** Revises the prior by a unit's ratings. `places` are theirs in `confusion`. */
template <typename Belief>
[[gnu::always_inline]] inline Belief believe(Belief belief, const double* confusion,
                                             std::span<const quint32> places)
{
    for (size_t i = 0; i < places.size(); ++i) {
        forEachLevel(belief.size(), [&](size_t truth) { belief[truth] *= confusion[places[i] + truth]; });
        if (i % 4 == 3 || i + 1 == places.size())
            normalise(belief);
    }
    return belief;
}

} // namespace

DawidSkene::DawidSkene(RatingScale scale, const Units& units, const JobControl& control)
    : m_levels(scale.levels)
    , m_isMirrored(scale.mirrored)
{
    switch (m_levels) {
    case 3: fit(std::array<double, 3>(), units, control); break;
    case 4: fit(std::array<double, 4>(), units, control); break;
    case 5: fit(std::array<double, 5>(), units, control); break;
    default: fit(SmallList<double, 8>(m_levels, 0.0), units, control);
    }
}

template <typename Belief>
void DawidSkene::fit(Belief blank, const Units& units, const JobControl& control)
{
    constexpr int mostRounds = 500;
    struct Listed {
        size_t ratings;
        double count;
        Belief belief;
    };
    std::vector<quint32> places;
    std::vector<Listed> listed;
    for (const auto& [unit, count] : units) {
        Belief& shares = listed.emplace_back(Listed{unit.size(), count, blank}).belief;
        for (const Rating& rating : unit) {
            places.push_back(static_cast<quint32>(placeOf(rating)));
            shares[rating.level] += 1 / static_cast<double>(unit.size());
            m_confusion.resize(std::max(m_confusion.size(), placeOf({rating.annotator + 1, 0})));
        }
    }

    // One pass revises the beliefs by the last model, and gathers the next. The first takes the shares of
    // votes.
    double change = 1;
    for (int round = 0; round < mostRounds && change > 1e-9; ++round) {
        control.throwIfCancelled();
        Belief lastPrior = blank;
        std::ranges::copy(m_prior, lastPrior.begin());
        Belief prior = blank;
        std::vector<double> confusion(m_confusion.size());
        change = round == 0 ? 1 : 0;
        const quint32* place = places.data();
        for (Listed& unit : listed) {
            const std::span own(std::exchange(place, place + unit.ratings), unit.ratings);
            Belief weights = round == 0 ? unit.belief : believe(lastPrior, m_confusion.data(), own);
            forEachLevel(weights.size(), [&](size_t truth) {
                change = std::max(change, std::abs(unit.belief[truth] - weights[truth]));
                unit.belief[truth] = weights[truth];
                weights[truth] *= unit.count;
                prior[truth] += weights[truth];
            });
            for (const quint32 each : own)
                forEachLevel(weights.size(),
                             [&](size_t truth) { confusion[each + truth] += weights[truth]; });
        }
        m_prior.assign(prior.begin(), prior.end());
        m_confusion = std::move(confusion);
        if (m_isMirrored)
            addMirrorImage();
        normaliseModel();
    }
}

/** Mirroring both the given level and the truth reverses a matrix. */
void DawidSkene::addMirrorImage()
{
    const auto fold = [](std::span<double> cells) {
        for (size_t low = 0, high = cells.size(); low < high--; ++low)
            cells[low] = cells[high] = cells[low] + cells[high];
    };
    fold(m_prior);
    for (size_t start = 0; start < m_confusion.size(); start += m_levels * m_levels)
        fold(std::span(m_confusion).subspan(start, m_levels * m_levels));
}

void DawidSkene::normaliseModel()
{
    normalise(m_prior);
    for (size_t start = 0; start < m_confusion.size(); start += m_levels * m_levels) {
        for (size_t truth = 0; truth < m_levels; ++truth) {
            double sum = 0;
            for (size_t given = 0; given < m_levels; ++given)
                sum += m_confusion[start + given * m_levels + truth];
            const double inverse = sum > 0 ? 1 / sum : 0;
            for (size_t given = 0; given < m_levels; ++given)
                m_confusion[start + given * m_levels + truth] *= inverse;
        }
    }
}

std::vector<double> DawidSkene::posterior(const Unit& unit) const
{
    SmallList<quint32, 8> places;
    for (const Rating& rating : unit)
        places.push_back(static_cast<quint32>(placeOf(rating)));
    return believe(m_prior, m_confusion.data(), {places.data(), places.size()});
}

} // namespace secondturn
