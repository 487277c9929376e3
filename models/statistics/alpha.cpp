#include "models/statistics/alpha.h"

#include <numeric>

namespace secondturn {

namespace {

Estimate estimateAlpha(const ClusteredCounts& counts, size_t slotCount,
                       const ClusteredCounts::Statistic& alpha, const JobControl& control)
{
    if (counts.queryCount() == 0)
        return Estimate::undefined(Tr::tr("nothing has been labelled by two annotators"));
    const std::optional<double> value = alpha(counts.totals(slotCount));
    if (!value)
        return Estimate::undefined(Tr::tr("all shared labels have the same value"));
    return {value, counts.bootstrap(slotCount, alpha, control), counts.queryCount(), {}};
}

std::optional<double> alphaFrom(double observed, double expected, double ratings)
{
    if (expected <= 0)
        return std::nullopt;
    return 1 - (ratings - 1) * observed / expected;
}

double masiDistance(const QStringList& a, const QStringList& b)
{
    if (a == b)
        return 0;
    const qsizetype shared = std::ranges::count_if(a, [&](const QString& tag) { return b.contains(tag); });
    const double jaccard = static_cast<double>(shared) / static_cast<double>(a.size() + b.size() - shared);
    return 1 - jaccard * (shared == std::min(a.size(), b.size()) ? 2.0 / 3 : 1.0 / 3);
}

} // namespace

void OrdinalAlpha::addQuery(const Units<int>& units)
{
    ClusteredCounts::Counts coincidences;
    for (const std::vector<int>& unit : units) {
        for (size_t i = 0; i < unit.size(); ++i) {
            for (size_t j = 0; j < unit.size(); ++j) {
                if (i != j)
                    coincidences[unit[i] * m_levels + unit[j]] += 1.0 / static_cast<double>(unit.size() - 1);
            }
        }
    }
    if (!coincidences.empty())
        m_coincidences.addQuery(coincidences);
}

std::optional<double> OrdinalAlpha::alphaOf(const std::vector<double>& coincidences) const
{
    // Krippendorff's ordinal distance is the squared difference of the levels' mid-ranks.
    std::vector<double> counts(m_levels);
    std::vector<double> midRanks(m_levels);
    double ratings = 0;
    for (size_t c = 0; c < m_levels; ++c) {
        for (size_t k = 0; k < m_levels; ++k)
            counts[c] += coincidences[c * m_levels + k];
        midRanks[c] = ratings + counts[c] / 2;
        ratings += counts[c];
    }
    double observed = 0;
    double expected = 0;
    for (size_t c = 0; c < m_levels; ++c) {
        for (size_t k = 0; k < m_levels; ++k) {
            const double distance = (midRanks[c] - midRanks[k]) * (midRanks[c] - midRanks[k]);
            observed += coincidences[c * m_levels + k] * distance;
            expected += counts[c] * counts[k] * distance;
        }
    }
    return alphaFrom(observed, expected, ratings);
}

Estimate OrdinalAlpha::estimate(const JobControl& control) const
{
    return estimateAlpha(
        m_coincidences, m_levels * m_levels, [this](const auto& totals) { return alphaOf(totals); }, control);
}

void MasiAlpha::addQuery(std::vector<QStringList> ratings)
{
    if (ratings.size() < 2)
        return;
    ClusteredCounts::Counts counts;
    for (QStringList& tags : ratings) {
        tags.sort();
        ++counts[m_slotOfSet.try_emplace(tags, m_slotOfSet.size() + 1).first->second];
    }
    for (const QStringList& a : ratings) {
        for (const QStringList& b : ratings)
            counts[0] += masiDistance(a, b) / static_cast<double>(ratings.size() - 1);
    }
    m_counts.addQuery(counts);
}

Estimate MasiAlpha::estimate(const JobControl& control) const
{
    // Most pairs of sets share no tag and so lie at distance 1. Only the others need listing.
    struct Overlap {
        size_t a;
        size_t b;
        double similarity;
    };
    std::vector<Overlap> overlaps;
    for (const auto& [a, slotA] : m_slotOfSet) {
        for (const auto& [b, slotB] : m_slotOfSet) {
            if (const double distance = masiDistance(a, b); distance < 1)
                overlaps.push_back({slotA, slotB, 1 - distance});
        }
    }
    const auto alpha = [&](const std::vector<double>& totals) {
        const double ratings = std::accumulate(totals.begin() + 1, totals.end(), 0.0);
        double expected = ratings * ratings;
        for (const Overlap& overlap : overlaps)
            expected -= totals[overlap.a] * totals[overlap.b] * overlap.similarity;
        return alphaFrom(totals[0], expected, ratings);
    };
    return estimateAlpha(m_counts, m_slotOfSet.size() + 1, alpha, control);
}

} // namespace secondturn
