#include "models/statistics/coincidences.h"

#include "models/common/smallcontainers.h"
#include "models/common/tr.h"

namespace secondturn {

std::optional<double> alphaOf(std::span<const double> coincidences, size_t levels, AlphaMetric metric)
{
    // Krippendorff's ordinal distance is the squared difference of the levels' mid-ranks.
    SmallList<double, 8> counts(levels);
    SmallList<double, 8> places(levels);
    double ratings = 0;
    for (size_t c = 0; c < levels; ++c) {
        for (size_t k = 0; k < levels; ++k)
            counts[c] += coincidences[c * levels + k];
        places[c] = metric == AlphaMetric::Ordinal ? ratings + counts[c] / 2 : static_cast<double>(c);
        ratings += counts[c];
    }
    double observed = 0;
    double expected = 0;
    for (size_t c = 0; c < levels; ++c) {
        for (size_t k = 0; k < levels; ++k) {
            const double distance = metric == AlphaMetric::Nominal
                                        ? (c == k ? 0 : 1)
                                        : (places[c] - places[k]) * (places[c] - places[k]);
            observed += coincidences[c * levels + k] * distance;
            expected += counts[c] * counts[k] * distance;
        }
    }
    return expected > 0 ? std::optional(1 - (ratings - 1) * observed / expected) : std::nullopt;
}

QString nothingSharedReason()
{
    return Tr::tr("nothing has been labelled by two annotators");
}

QString unorderedReason()
{
    return Tr::tr("the options have no order");
}

QString noVariationReason()
{
    return Tr::tr("all shared labels have the same value");
}

} // namespace secondturn
