#include "models/training/biasaudit.h"

#include "models/common/tr.h"

namespace secondturn {

namespace {

/** The share of the pair that goes to the side with the trait; empty where the sides don't differ in it. */
std::optional<double> shareFor(Shortcut shortcut, const CountedLabels& labels, const Pair& pair)
{
    if (shortcut == Shortcut::FirstShown)
        return pair.votesWithKnownOrder > 0
                   ? std::optional(1.0 * pair.chosenShownFirst / pair.votesWithKnownOrder)
                   : std::nullopt;
    const auto trait = [&](const Candidate& side) {
        return shortcut == Shortcut::Longer ? side.length()
                                            : static_cast<qsizetype>(asks(labels.kindOf(side)));
    };
    const qsizetype lead = trait(*pair.chosen) - trait(*pair.rejected);
    return lead == 0 ? std::nullopt : std::optional(lead > 0 ? 1.0 : 0.0);
}

} // namespace

std::span<const Term> termsOf(Shortcut)
{
    static constexpr Term terms[] = {
        {"longer", QT_TRANSLATE_NOOP("Tr", "The longer side")},
        {"first_shown", QT_TRANSLATE_NOOP("Tr", "The side shown first")},
        {"asking", QT_TRANSLATE_NOOP("Tr", "The side that asks")},
    };
    return terms;
}

void BiasAudit::add(const CountedLabels& labels, const std::vector<Pair>& pairs)
{
    const std::optional<bool> ambiguous = labels.isAmbiguous();
    for (const Shortcut shortcut : allOf<Shortcut>()) {
        double chosen = 0;
        int differing = 0;
        for (const Pair& pair : pairs) {
            if (const std::optional<double> share =
                    pair.fate == Fate::Written ? shareFor(shortcut, labels, pair) : std::nullopt) {
                chosen += *share;
                ++differing;
            }
        }
        Shares& shares = m_shares[static_cast<size_t>(shortcut)];
        shares.overall.add(labels.query.key, chosen, differing);
        if (ambiguous)
            (*ambiguous ? shares.ambiguous : shares.clear).add(labels.query.key, chosen, differing);
    }
}

std::vector<ShortcutRates> BiasAudit::result() const
{
    const QString why = Tr::tr("no such pair");
    std::vector<ShortcutRates> rates;
    for (const Shortcut shortcut : allOf<Shortcut>()) {
        const Shares& shares = m_shares[static_cast<size_t>(shortcut)];
        rates.push_back(
            {shortcut, shares.overall.rate(why), shares.ambiguous.rate(why), shares.clear.rate(why)});
    }
    return rates;
}

} // namespace secondturn
