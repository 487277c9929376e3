#include "models/training/winners.h"

#include "models/study/authorship.h"
#include "models/training/pairs.h"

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
    const auto sidesOf = [](const Pair& pair) -> std::pair<Key, Key> {
        return std::minmax(pair.chosen->key, pair.rejected->key);
    };
    SmallList<std::pair<Key, Key>, 8> kept;
    std::ranges::transform(others, std::back_inserter(kept), sidesOf);
    std::ranges::sort(kept);
    std::erase_if(pairs, [&](const Pair& pair) { return !std::ranges::binary_search(kept, sidesOf(pair)); });
}

} // namespace

bool Winners::changed() const
{
    return std::ranges::none_of(first, [this](Key winner) { return final.contains(winner); });
}

std::optional<Winners> winnersOf(const CountedLabels& labels, const Protocol& protocol, Among among)
{
    if (labels.firstLooks.empty() || labels.judgments.empty())
        return std::nullopt;
    std::vector<Pair> first = pairsOf(labels, protocol, {.rule = PairRule::First});
    std::vector<Pair> final = pairsOf(labels, protocol, {.notesSources = false});
    std::erase_if(
        final, [](const Pair& pair) { return pair.fate == Fate::LowCoverage || pair.fate == Fate::AllBad; });
    if (among == Among::ModelsResponses) {
        std::erase_if(final, [&](const Pair& pair) {
            return !isModelsResponse(labels.query, *pair.chosen) ||
                   !isModelsResponse(labels.query, *pair.rejected);
        });
    }
    keepThoseIn(first, final);
    keepThoseIn(final, first);
    return first.empty() ? std::nullopt : std::optional(Winners{bestOf(first), bestOf(final)});
}

} // namespace secondturn
