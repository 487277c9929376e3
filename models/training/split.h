#pragma once

#include "models/study/query.h"

#include <array>

namespace secondturn {

enum class SplitPart { Train, Validation, Test };
std::span<const Term> termsOf(SplitPart);

/** A seeded division of queries. */
struct Split {
    std::array<double, 3> shares{80, 10, 10}; // in any unit
    int seed = 1;

    /** Reads "80/10/10", or "90/10" for train and test. Throws Error. */
    static Split parse(const QString& text, int seed);
    QString text() const;

    double share(SplitPart part) const { return shares[static_cast<size_t>(part)]; }
    /** It depends on a query's text alone, so repeats stay together. */
    SplitPart partOf(const QString& queryText) const;
};

} // namespace secondturn
