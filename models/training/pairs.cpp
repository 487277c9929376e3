#include "models/training/pairs.h"

#include "models/protocol/ranking.h"
#include "models/study/scores.h"

#include <cmath>

namespace secondturn {

namespace {

struct Vote {
    double value = 0; // above 0 for x
    std::optional<bool> xShownFirst;
    const Judgment* judgment = nullptr;
};

using Votes = SmallList<Vote, 8>;

/** What the labels say of candidates x and y. */
class Comparison
{
public:
    Comparison(const CountedLabels& labels, const Selection& selection, const Candidate& x,
               const Candidate& y)
        : m_labels(labels)
        , m_selection(selection)
        , m_x(x)
        , m_y(y)
    {
    }

    void addDoubleTurn(const Protocol& protocol, std::vector<Pair>& pairs) const
    {
        Ballot ballot(m_labels, protocol, m_selection);
        Votes votes;
        const auto compares = [this](const Judgment& judgment) {
            return compareRanks(judgment.ranks, m_x.key, m_y.key) ||
                   (judgment.allBad && judgment.play(m_x.key) && judgment.play(m_y.key));
        };
        for (const Judgment* judgment : voters(m_labels, compares)) {
            const std::optional<int> order = compareRanks(judgment->ranks, m_x.key, m_y.key);
            if (!order || (judgment->allBad && !m_selection.includeAllBad)) {
                ballot.abstain(*judgment, Fate::AllBad);
                continue;
            }
            const Play* x = judgment->play(m_x.key);
            const Play* y = judgment->play(m_y.key);
            const double value =
                *order * (x->outcome && x->outcome == y->outcome ? m_selection.sameOutcomeWeight : 1);
            if (ballot.add(*judgment, value, {&m_x, &m_y}))
                votes.push_back(
                    {value, judgment->playsInShownOrder ? std::optional(x < y) : std::nullopt, judgment});
        }
        if (ballot.hasValues())
            add(votes, ballot.mean(), ballot.objection(), pairs);
        else if (const std::optional<Fate> why = ballot.objection())
            pairs.push_back({*why, &m_x, &m_y});
    }

    void addFirstImpressions(std::vector<Pair>& pairs) const
    {
        Votes votes;
        double sum = 0;
        for (const FirstLook* look : m_labels.firstLooks) {
            const std::optional<int> order = compareRanks(look->ranks, m_x.key, m_y.key);
            if (!order)
                continue;
            const bool xFirst =
                std::ranges::find(look->shown, m_x.key) < std::ranges::find(look->shown, m_y.key);
            votes.push_back(
                {static_cast<double>(*order), look->shown.empty() ? std::nullopt : std::optional(xFirst)});
            sum += *order;
        }
        if (!votes.empty())
            add(votes, sum / static_cast<double>(votes.size()),
                std::ssize(votes) < m_selection.minAnnotators ? std::optional(Fate::FewAnnotators)
                                                              : std::nullopt,
                pairs);
    }

    void addByScore(std::vector<Pair>& pairs) const
    {
        if (const std::optional<double> lead = leadOf(m_labels.whole, m_selection.score, m_x, m_y))
            pairs.push_back(decided({}, *lead, {}));
    }

private:
    void add(const Votes& votes, double mean, std::optional<Fate> objection, std::vector<Pair>& pairs) const
    {
        if (!m_selection.perJudgment) {
            pairs.push_back(decided(votes, mean, objection));
            return;
        }
        for (const Vote& vote : votes)
            pairs.emplace_back(decided({vote}, vote.value, objection)).judgment = vote.judgment;
    }

    Pair decided(const Votes& votes, double value, std::optional<Fate> objection) const
    {
        const bool xWins = value > 0;
        Pair pair{objection.value_or(fateOf(std::abs(value))), xWins ? &m_x : &m_y, xWins ? &m_y : &m_x,
                  std::abs(value)};
        pair.votes = static_cast<int>(votes.size());
        for (const Vote& vote : votes) {
            pair.votesWithKnownOrder += vote.xShownFirst.has_value();
            pair.chosenShownFirst += vote.xShownFirst == xWins;
            if (vote.judgment && m_selection.notesSources)
                pair.sources.merge(sourcesOf(m_labels, *vote.judgment, {&m_x, &m_y}));
        }
        return pair;
    }

    Fate fateOf(double margin) const
    {
        if (margin < negligible)
            return Fate::Undecided;
        if (margin < m_selection.minMargin - negligible)
            return Fate::SmallMargin;
        if (!m_x.hasContent() || !m_y.hasContent())
            return Fate::NoText;
        return m_x.text == m_y.text && m_x.toolCalls == m_y.toolCalls ? Fate::SameText : Fate::Written;
    }

    const CountedLabels& m_labels;
    const Selection& m_selection;
    const Candidate& m_x;
    const Candidate& m_y;
};

} // namespace

std::vector<Pair> pairsOf(const CountedLabels& labels, const Protocol& protocol, const Selection& selection)
{
    std::vector<Pair> pairs;
    if (labels.judgments.empty() && labels.firstLooks.empty() && selection.rule != PairRule::Score)
        return pairs;
    const std::vector<Candidate>& candidates = labels.query.candidates;
    pairs.reserve(2 * candidates.size());
    for (auto x = candidates.begin(); x != candidates.end(); ++x) {
        for (auto y = x + 1; y != candidates.end(); ++y) {
            const Comparison comparison(labels, selection, *x, *y);
            switch (selection.rule) {
            case PairRule::Double: comparison.addDoubleTurn(protocol, pairs); break;
            case PairRule::First: comparison.addFirstImpressions(pairs); break;
            case PairRule::Score: comparison.addByScore(pairs); break;
            case PairRule::Contrast: break; // contrastPairsOf() has those
            }
        }
    }
    return pairs;
}

std::vector<Pair> decidedPairs(const CountedLabels& labels, const Protocol& protocol, PairRule rule)
{
    Selection selection;
    selection.rule = rule;
    selection.notesSources = false;
    std::vector<Pair> pairs = pairsOf(labels, protocol, selection);
    std::erase_if(pairs, [](const Pair& pair) {
        return pair.fate != Fate::Written || rewriteOf(*pair.chosen) || rewriteOf(*pair.rejected);
    });
    return pairs;
}

} // namespace secondturn
