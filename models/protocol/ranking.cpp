#include "models/protocol/ranking.h"

namespace secondturn {

namespace {

SmallSet<int, 8> placesTaken(const Ranks& ranks)
{
    SmallSet<int, 8> places;
    for (const auto& [candidate, place] : ranks)
        places.insert(place);
    return places;
}

int bestFreePlace(const Ranks& ranks)
{
    const SmallSet<int, 8> taken = placesTaken(ranks);
    int place = 1;
    while (taken.contains(place))
        ++place;
    return place;
}

} // namespace

void pickNext(Ranks& chosen, Key candidate)
{
    if (chosen.erase(candidate) == 0)
        chosen.emplace(candidate, bestFreePlace(chosen));
}

void pickTied(Ranks& chosen, Key candidate)
{
    chosen.erase(candidate);
    chosen.emplace(candidate, chosen.empty() ? 1 : *placesTaken(chosen).rbegin());
}

Ranks withImpliedPlace(Ranks chosen, const CandidateSet& candidates)
{
    if (!chosen.empty() && chosen.size() + 1 == candidates.size()) {
        const int place = bestFreePlace(chosen);
        for (const Key candidate : candidates)
            chosen.try_emplace(candidate, place);
    }
    return chosen;
}

Ranks withoutGaps(const Ranks& ranks)
{
    const SmallSet<int, 8> taken = placesTaken(ranks);
    Ranks result;
    for (const auto& [candidate, place] : ranks)
        result[candidate] = 1 + static_cast<int>(std::distance(taken.begin(), taken.find(place)));
    return result;
}

QString cardLetter(size_t card)
{
    return QChar(static_cast<char16_t>(u'A' + card));
}

} // namespace secondturn
