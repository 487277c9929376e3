#include "models/preference/winners.h"

#include "models/preference/pairs.h"

namespace secondturn {

namespace {

std::set<Key> bestOf(const std::vector<Pair>& pairs)
{
    std::map<Key, double> scores;
    for (const Pair& pair : pairs) {
        scores[pair.chosen->key] += pair.margin;
        scores[pair.rejected->key] -= pair.margin;
    }
    double best = 0;
    for (const auto& [candidate, score] : scores)
        best = std::max(best, score);
    std::set<Key> winners;
    for (const auto& [candidate, score] : scores) {
        if (score > best - negligible)
            winners.insert(candidate);
    }
    return winners;
}

void keepThoseIn(std::vector<Pair>& pairs, const std::vector<Pair>& others)
{
    std::erase_if(pairs, [&](const Pair& pair) {
        return std::ranges::none_of(others, [&](const Pair& other) {
            return std::minmax(pair.chosen, pair.rejected) == std::minmax(other.chosen, other.rejected);
        });
    });
}

} // namespace

bool Winners::changed() const
{
    return std::ranges::none_of(first, [this](Key winner) { return final.contains(winner); });
}

std::optional<Winners> winnersOf(const CountedLabels& labels, const Protocol& protocol)
{
    if (labels.firstLooks.empty() || labels.judgments.empty())
        return std::nullopt;
    std::vector<Pair> first = pairsOf(labels, protocol, {.rule = PairRule::First});
    std::vector<Pair> final = pairsOf(labels, protocol, {});
    std::erase_if(
        final, [](const Pair& pair) { return pair.fate == Fate::LowCoverage || pair.fate == Fate::AllBad; });
    keepThoseIn(first, final);
    keepThoseIn(final, first);
    return first.empty() ? std::nullopt : std::optional(Winners{bestOf(first), bestOf(final)});
}

} // namespace secondturn
