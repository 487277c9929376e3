#include "models/filter/cases.h"

#include "models/preference/examples.h"
#include "models/protocol/ranking.h"
#include "models/protocol/taskplan.h"

namespace secondturn {

namespace {

/** The candidates with the greatest sum of margins. Coverage applies, or one lucky intent could name the
 * winner. */
std::set<Key> winnersBy(PairRule rule, const CountedLabels& labels, const Protocol& protocol)
{
    std::map<Key, double> scores;
    for (const Pair& pair : pairsOf(labels, protocol, {.rule = rule})) {
        if (pair.fate == Fate::LowCoverage || pair.fate == Fate::AllBad)
            continue;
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

bool isFlipped(const CountedLabels& labels, const Protocol& protocol)
{
    const std::set<Key> first = winnersBy(PairRule::First, labels, protocol);
    const std::set<Key> last = winnersBy(PairRule::Double, labels, protocol);
    return !first.empty() && !last.empty() &&
           std::ranges::none_of(first, [&](Key winner) { return last.contains(winner); });
}

bool orderAPairOppositely(const Judgment& a, const Judgment& b)
{
    if (a.intent != b.intent || a.annotator == b.annotator || a.adjudication || b.adjudication)
        return false;
    return std::ranges::any_of(a.ranks, [&](const auto& x) {
        return std::ranges::any_of(a.ranks, [&](const auto& y) {
            return x.second < y.second && compareRanks(b.ranks, x.first, y.first) == -1;
        });
    });
}

} // namespace

std::span<const Term> termsOf(Case)
{
    static constexpr Term terms[] = {
        {"missed-ask", QT_TRANSLATE_NOOP("SecondTurn", "Should have asked")},
        {"needless-ask", QT_TRANSLATE_NOOP("SecondTurn", "Asked needlessly")},
        {"wasted-ask", QT_TRANSLATE_NOOP("SecondTurn", "Asked and still failed")},
        {"generic-ask", QT_TRANSLATE_NOOP("SecondTurn", "Asked generically")},
        {"wrong-guess", QT_TRANSLATE_NOOP("SecondTurn", "Guessed wrong")},
        {"flipped", QT_TRANSLATE_NOOP("SecondTurn", "The winner changed")},
        {"disputed", QT_TRANSLATE_NOOP("SecondTurn", "Disputed")},
        {"flagged", QT_TRANSLATE_NOOP("SecondTurn", "Flagged")},
    };
    return terms;
}

std::span<const Term> termsOf(Status)
{
    static constexpr Term terms[] = {
        {"unlabelled", QT_TRANSLATE_NOOP("SecondTurn", "Unlabelled")},
        {"partial", QT_TRANSLATE_NOOP("SecondTurn", "Partly done")},
        {"done", QT_TRANSLATE_NOOP("SecondTurn", "Done")},
        {"skipped", QT_TRANSLATE_NOOP("SecondTurn", "Skipped")},
        {"adjudicated", QT_TRANSLATE_NOOP("SecondTurn", "Adjudicated")},
    };
    return terms;
}

bool candidateIs(Case which, const Candidate& candidate, const CountedLabels& labels,
                 const Protocol& protocol)
{
    const Kind kind = labels.kindOf(candidate);
    switch (which) {
    case Case::MissedAsk: return (kind == Kind::Answer || kind == Kind::Tool) && labels.isAmbiguous() == true;
    case Case::NeedlessAsk: return asks(kind) && labels.isAmbiguous() == false;
    case Case::GenericAsk: return kind == Kind::Generic;
    case Case::WrongGuess: return !asks(kind) && labels.hasOutcome(candidate, Outcome::Failed);
    case Case::WastedAsk: {
        const Selection any;
        const Ballot success = successOf(labels, protocol, any, candidate);
        return asks(kind) && success.hasValues() && success.mean() <= badSuccess + negligible;
    }
    default: return false;
    }
}

bool queryIs(Case which, const CountedLabels& labels, const Protocol& protocol)
{
    if (which == Case::Flipped)
        return isFlipped(labels, protocol);
    if (which == Case::Flagged)
        return labels.flagged;
    return which == Case::Disputed && std::ranges::any_of(labels.judgments, [&](const Judgment* a) {
               return std::ranges::any_of(labels.judgments,
                                          [&](const Judgment* b) { return orderAPairOppositely(*a, *b); });
           });
}

bool queryIs(Status status, const LabelledQuery& labelled, const CountedLabels& labels,
             const Protocol& protocol)
{
    switch (status) {
    case Status::Unlabelled: return labels.judgments.empty() && labels.skipped == 0;
    case Status::Skipped: return labels.skipped > 0;
    case Status::Adjudicated: return std::ranges::any_of(labels.judgments, &Judgment::adjudication);
    default: break;
    }
    const bool done = std::ranges::all_of(plannedTasks(labelled, protocol),
                                          [&](const Task& task) { return labels.hasJudged(task); });
    return status == Status::Done ? done : !done && !labels.judgments.empty();
}

} // namespace secondturn
