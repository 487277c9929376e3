#include "models/protocol/taskplan.h"

#include "models/common/containers.h"
#include "models/common/random.h"
#include "models/study/rewrites.h"
#include "models/study/writtenresponses.h"

namespace secondturn {

std::vector<const Intent*> plannedIntents(const Query& query, const Protocol& protocol)
{
    std::vector<const Intent*> intents;
    intents.reserve(query.intents.size());
    for (const Intent& intent : query.intents) {
        if (!intent.setAside)
            intents.push_back(&intent);
    }
    std::ranges::sort(intents, [](const Intent* a, const Intent* b) {
        return a->weight != b->weight ? a->weight > b->weight : a < b;
    });
    intents.resize(std::min(intents.size(), static_cast<size_t>(protocol.intentsPerQuery)));
    return intents;
}

namespace {

/** `rounds` are the frozen ones. Rewrites are left out. */
std::vector<CandidateSet> roundsAfter(std::vector<CandidateSet> rounds, const LabelledQuery& labelled,
                                      const Protocol& protocol)
{
    const Query& query = labelled.query;
    std::vector<Key> waiting;
    for (const Candidate& candidate : query.candidates) {
        const auto holdsIt = [&](const CandidateSet& set) { return contains(set, candidate.key); };
        if (candidate.hasContent() && !isWrittenResponse(candidate) &&
            std::ranges::none_of(rounds, holdsIt) && !rewriteOf(candidate))
            waiting.push_back(candidate.key);
    }

    // Each candidate draws its own lot, so freezing one round doesn't redraw the others.
    const auto sortByLot = [&](std::vector<Key>& keys) {
        std::map<Key, quint64> lots;
        for (const Key key : keys)
            lots[key] = stableHash({QString::number(protocol.seed), query.id, query.candidate(key)->id});
        std::ranges::sort(keys, {}, [&](Key key) { return lots[key]; });
    };
    const auto size = static_cast<size_t>(std::max(protocol.candidatesPerTask, 2));
    if (waiting.size() + (rounds.empty() ? 0 : 1) > size)
        sortByLot(waiting);

    std::vector<Key> links;
    for (auto next = waiting.begin(); next != waiting.end();) {
        CandidateSet set;
        if (!rounds.empty()) {
            if (links.empty())
                sortByLot(links = rounds.front());
            set.push_back(links.front());
        }
        while (set.size() < size && next != waiting.end())
            set.push_back(*next++);
        std::ranges::sort(set);
        rounds.push_back(set);
    }
    // Each written response has a round to itself, which everyone but its writer can judge.
    for (const Candidate& candidate : query.candidates) {
        const auto holdsIt = [&](const CandidateSet& set) { return contains(set, candidate.key); };
        if (!isWrittenResponse(candidate) || std::ranges::any_of(rounds, holdsIt) ||
            !isStillProposed(labelled, candidate))
            continue;
        CandidateSet set{candidate.key};
        if (links.empty() && !rounds.empty())
            sortByLot(links = rounds.front());
        if (!links.empty() && !isWrittenResponse(*query.candidate(links.front())))
            set.push_back(links.front());
        std::ranges::sort(set);
        rounds.push_back(set);
    }
    return rounds;
}

} // namespace

std::vector<CandidateSet> plannedRounds(const LabelledQuery& labelled, const Protocol& protocol)
{
    // A question meets its rewrites in a round of their own, which leaves the comparison of systems as it
    // was.
    std::vector<CandidateSet> frozen;
    std::vector<CandidateSet> withRewrites;
    for (const CandidateSet& set : labelled.rounds) {
        const auto isRewrite = [&](Key key) { return rewriteOf(*labelled.query.candidate(key)).has_value(); };
        (std::ranges::any_of(set, isRewrite) ? withRewrites : frozen).push_back(set);
    }
    for (const Contrast& contrast : contrastsOf(labelled.query)) {
        CandidateSet set{contrast.bestFirst[0]->key, contrast.bestFirst[1]->key, contrast.bestFirst[2]->key};
        std::ranges::sort(set);
        if (isForPeople(*contrast.bestFirst[0]) && !contains(withRewrites, set))
            withRewrites.push_back(set);
    }
    std::vector<CandidateSet> rounds = roundsAfter(std::move(frozen), labelled, protocol);
    std::ranges::move(withRewrites, std::back_inserter(rounds));
    return rounds;
}

std::vector<Task> plannedTasks(const LabelledQuery& labelled, const Protocol& protocol)
{
    std::vector<Task> tasks;
    if (labelled.tombstones.hidesQuery())
        return tasks;
    if (labelled.isPractice()) {
        std::ranges::transform(labelled.knownAnswers, std::back_inserter(tasks), &KnownAnswer::task);
        return tasks;
    }
    const Key query = labelled.query.key;
    const auto isGiven = [](const Candidate& candidate) {
        return isForPeople(candidate) && !isWrittenResponse(candidate);
    };
    if (!protocol.showsCandidates() || std::ranges::none_of(labelled.query.candidates, isGiven))
        tasks.push_back({query, std::nullopt, {}});
    if (!protocol.showsCandidates())
        return tasks;
    const std::vector<const Intent*> intents =
        protocol.rolePlay ? plannedIntents(labelled.query, protocol) : std::vector<const Intent*>();
    for (const CandidateSet& set : plannedRounds(labelled, protocol)) {
        if (intents.empty())
            tasks.push_back({query, std::nullopt, set});
        for (const Intent* intent : intents)
            tasks.push_back({query, intent->key, set});
    }
    return tasks;
}

std::vector<Key> shownOrder(const Query& query, const Task& task, const Protocol& protocol,
                            const QString& annotator)
{
    const Intent* intent = query.intent(task.intent);
    QStringList seed{QString::number(protocol.seed), annotator, query.dataset, query.id,
                     intent ? intent->id : QString()};
    std::vector<Key> order;
    for (const Candidate& candidate : query.candidates) {
        if (contains(task.candidates, candidate.key)) {
            order.push_back(candidate.key);
            seed << candidate.id;
        }
    }
    SeededRandom(stableHash(seed)).shuffle(order);
    return order;
}

} // namespace secondturn
