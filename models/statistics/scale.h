#pragma once

#include "models/common/smallcontainers.h"

#include <cstddef>
#include <vector>

namespace secondturn {

/** The values that a question can get: 0 to `levels` - 1. */
struct RatingScale {
    size_t levels = 0;
    /** A pair of candidates enters in both orders, so that it doesn't matter which is called first. */
    bool mirrored = false;
    bool isOrdered = true;

    size_t mirror(size_t level) const { return levels - 1 - level; }
};

struct Rating {
    size_t annotator = 0;
    size_t level = 0;
    size_t group = 0; // such as the intent that was played
    auto operator<=>(const Rating&) const = default;
};

/** The ratings that different annotators gave one thing. */
using Unit = SmallList<Rating, 3>;

} // namespace secondturn
