#pragma once

#include "models/statistics/ratio.h"
#include "models/training/pairs.h"

#include <array>

namespace secondturn {

/** Something that a reward model could learn in place of what annotators meant. */
enum class Shortcut { Longer, FirstShown, Asking };
std::span<const Term> termsOf(Shortcut);

/** How often the side with that trait is the chosen one, among pairs whose sides differ in it. */
struct ShortcutRates {
    Shortcut shortcut;
    Estimate overall;
    Estimate ambiguous;
    Estimate clear;
};

class BiasAudit
{
public:
    /** Only the written pairs count. */
    void add(const CountedLabels& labels, const std::vector<Pair>& pairs);
    std::vector<ShortcutRates> result() const;

private:
    struct Shares {
        Ratio overall;
        Ratio ambiguous;
        Ratio clear;
    };
    std::array<Shares, 3> m_shares;
};

} // namespace secondturn
