#include "models/preference/pairs.h"

#include "models/protocol/ranking.h"
#include "models/protocol/taskplan.h"
#include "models/study/revisions.h"

#include <cmath>
#include <numeric>

namespace secondturn {

namespace {

constexpr double tieBelow = 1e-9;

using VotesByIntent = std::map<std::optional<Key>, std::vector<double>>;

double meanOf(const std::vector<double>& values)
{
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

/** Averages within each intent, then across intents by weight. Labels with no intent weigh as an average one.
 */
double weightedVote(const Query& query, const VotesByIntent& votes)
{
    double sum = 0;
    double weights = 0;
    double allWeights = 0;
    std::vector<double> means;
    const auto add = [&](std::optional<Key> intent, double weight) {
        if (const auto found = votes.find(intent); found != votes.end()) {
            means.push_back(meanOf(found->second));
            sum += weight * means.back();
            weights += weight;
        }
    };
    for (const Intent& intent : query.intents) {
        add(intent.key, intent.weight);
        allWeights += intent.weight;
    }
    add(std::nullopt, query.intents.empty() ? 1 : allWeights / static_cast<double>(query.intents.size()));
    return weights > 0 ? sum / weights : meanOf(means);
}

double coverage(const Query& query, const Protocol& protocol, const std::set<std::optional<Key>>& intents)
{
    double planned = 0;
    double played = 0;
    for (const Intent* intent : plannedIntents(query, protocol)) {
        planned += intent->weight;
        played += intents.contains(intent->key) ? intent->weight : 0;
    }
    // A label that names no intent speaks for the whole query.
    return planned <= 0 || intents.contains(std::nullopt) ? 1 : played / planned;
}

std::set<AnswerSource> sourcesOf(const CountedLabels& labels, const Judgment& judgment,
                                 std::initializer_list<const Candidate*> pair)
{
    std::set<AnswerSource> sources;
    for (const Candidate* candidate : pair) {
        const Play* play = judgment.play(candidate->key);
        if (!play->turns.empty())
            sources.insert(play->turns.back().source);
        else if (asks(play->correctedKind.value_or(labels.kindOf(*candidate))))
            sources.insert(AnswerSource::None);
    }
    return sources;
}

/** The judgments that compare x and y. Under an adjudicated intent that is the latest adjudication alone. */
std::vector<const Judgment*> votersOn(const CountedLabels& labels, Key x, Key y)
{
    std::vector<const Judgment*> voters;
    for (const Judgment* judgment : labels.judgments) {
        if (compareRanks(judgment->ranks, x, y) ||
            (judgment->allBad && judgment->play(x) && judgment->play(y)))
            voters.push_back(judgment);
    }
    const std::vector<const Judgment*> all = voters;
    std::erase_if(voters, [&](const Judgment* voter) {
        return std::ranges::any_of(all, [&](const Judgment* other) {
            return other->adjudication && other->intent == voter->intent &&
                   (!voter->adjudication || isLater(other->revision, voter->revision));
        });
    });
    return voters;
}

Pair decided(const Candidate& x, const Candidate& y, double vote)
{
    const double margin = std::abs(vote);
    return {margin < tieBelow ? PairFate::Tie : PairFate::Preferred,
            vote > 0 ? &x : &y,
            vote > 0 ? &y : &x,
            margin,
            {}};
}

std::optional<Pair> doubleTurnPair(const CountedLabels& labels, const Protocol& protocol,
                                   const PairOptions& options, const Candidate& x, const Candidate& y)
{
    VotesByIntent votes;
    std::set<AnswerSource> sources;
    std::set<std::optional<Key>> played;
    std::optional<PairFate> whyNoVote;
    for (const Judgment* judgment : votersOn(labels, x.key, y.key)) {
        const std::optional<int> order = compareRanks(judgment->ranks, x.key, y.key);
        const std::set<AnswerSource> used = sourcesOf(labels, *judgment, {&x, &y});
        if (!order || (judgment->allBad && !options.includeAllBad)) {
            whyNoVote = whyNoVote.value_or(PairFate::AllBad);
            played.insert(judgment->intent);
        } else if (!options.sources.empty() && !std::ranges::includes(options.sources, used)) {
            whyNoVote = PairFate::OtherSource;
        } else {
            const std::optional<Outcome> outcome = judgment->play(x.key)->outcome;
            const bool sameOutcome = outcome && outcome == judgment->play(y.key)->outcome;
            votes[judgment->intent].push_back(*order * (sameOutcome ? options.sameOutcomeWeight : 1));
            sources.insert(used.begin(), used.end());
            played.insert(judgment->intent);
        }
    }
    if (votes.empty())
        return whyNoVote ? std::optional(Pair{*whyNoVote, &x, &y}) : std::nullopt;

    Pair pair = decided(x, y, weightedVote(labels.query, votes));
    pair.sources = sources;
    const double covered = coverage(labels.query, protocol, played);
    if (covered < 1 - tieBelow && covered <= options.minCoverage + tieBelow)
        pair.fate = PairFate::LowCoverage;
    return pair;
}

std::optional<Pair> firstImpressionPair(const CountedLabels& labels, const Candidate& x, const Candidate& y)
{
    std::vector<double> votes;
    for (const FirstLook* look : labels.firstLooks) {
        if (const std::optional<int> order = compareRanks(look->ranks, x.key, y.key))
            votes.push_back(*order);
    }
    return votes.empty() ? std::nullopt : std::optional(decided(x, y, meanOf(votes)));
}

} // namespace

std::span<const Term> termsOf(PairRule)
{
    static constexpr Term terms[] = {
        {"double", QT_TRANSLATE_NOOP("SecondTurn", "Rankings after the role-play")},
        {"first", QT_TRANSLATE_NOOP("SecondTurn", "First impressions (single-turn baseline)")},
    };
    return terms;
}

std::span<const Term> termsOf(PairFate)
{
    static constexpr Term terms[] = {
        {"written", QT_TRANSLATE_NOOP("SecondTurn", "written")},
        {"ties", QT_TRANSLATE_NOOP("SecondTurn", "tied")},
        {"low_coverage", QT_TRANSLATE_NOOP("SecondTurn", "too few of the query's intents were played")},
        {"all_bad", QT_TRANSLATE_NOOP("SecondTurn", "marked “all are bad”")},
        {"other_source", QT_TRANSLATE_NOOP("SecondTurn", "the final answers came from another source")},
        {"no_text", QT_TRANSLATE_NOOP("SecondTurn", "a candidate has no text")},
        {"same_text", QT_TRANSLATE_NOOP("SecondTurn", "both candidates say the same")},
    };
    return terms;
}

std::vector<Pair> pairsOf(const CountedLabels& labels, const Protocol& protocol, const PairOptions& options)
{
    std::vector<Pair> pairs;
    if (labels.judgments.empty() && labels.firstLooks.empty())
        return pairs;
    const std::vector<Candidate>& candidates = labels.query.candidates;
    for (auto x = candidates.begin(); x != candidates.end(); ++x) {
        for (auto y = x + 1; y != candidates.end(); ++y) {
            std::optional<Pair> pair = options.rule == PairRule::Double
                                           ? doubleTurnPair(labels, protocol, options, *x, *y)
                                           : firstImpressionPair(labels, *x, *y);
            if (!pair)
                continue;
            if (pair->fate == PairFate::Preferred && (!x->hasContent() || !y->hasContent()))
                pair->fate = PairFate::NoText;
            if (pair->fate == PairFate::Preferred && x->text == y->text && x->toolCalls == y->toolCalls)
                pair->fate = PairFate::SameText;
            pairs.push_back(*pair);
        }
    }
    return pairs;
}

} // namespace secondturn
