#include "models/measures/measures.h"

#include "models/common/tr.h"
#include "models/measures/answerscores.h"
#include "models/training/selection.h"

namespace secondturn {

namespace {

using PlayValue = std::function<std::optional<double>(const Play&)>;

/** Within each intent, then across the intents by weight. An adjudication overrides. */
std::optional<double> meanOverPlays(const CountedLabels& labels, const Protocol& protocol,
                                    const Candidate& candidate, const PlayValue& valueOf)
{
    if (labels.judgments.empty())
        return std::nullopt;
    const Selection any;
    Ballot ballot(labels, protocol, any);
    const auto hasValue = [&](const Judgment& judgment) {
        return judgment.play(candidate.key) && valueOf(*judgment.play(candidate.key));
    };
    for (const Judgment* judgment : voters(labels, hasValue))
        ballot.add(*judgment, *valueOf(*judgment->play(candidate.key)), {});
    return ballot.hasValues() ? std::optional(ballot.mean()) : std::nullopt;
}

std::optional<double> wasSolved(const Play& play)
{
    return play.outcome ? std::optional<double>(play.outcome == Outcome::Solved) : std::nullopt;
}

std::optional<double> wasRedundant(const Play& play)
{
    const bool faulted =
        play.faults.contains("needless-question") || play.faults.contains("too-many-questions");
    return faulted || play.outcome ? std::optional<double>(faulted) : std::nullopt;
}

std::optional<double> repliesPlayed(const Play& play)
{
    return play.turns.empty() ? std::nullopt : std::optional(static_cast<double>(play.turns.size()));
}

std::optional<double> repliesRecorded(const Candidate& candidate)
{
    double turns = 0;
    double dialogues = 0;
    for (const FollowUp& followUp : candidate.followUps) {
        if (!followUp.isAbstention()) {
            turns += static_cast<double>(followUp.turns.size());
            ++dialogues;
        }
    }
    return dialogues > 0 ? std::optional(turns / dialogues) : std::nullopt;
}

} // namespace

std::span<const Term> termsOf(Measure)
{
    static constexpr Term terms[] = {
        {"asks", QT_TRANSLATE_NOOP("Tr", "Asks")},
        {"asks_when_ambiguous", QT_TRANSLATE_NOOP("Tr", "Asks when ambiguous")},
        {"asks_when_clear", QT_TRANSLATE_NOOP("Tr", "Asks when clear")},
        {"precision", QT_TRANSLATE_NOOP("Tr", "Precision of asking")},
        {"f1", QT_TRANSLATE_NOOP("Tr", "F1 of asking")},
        {"specific", QT_TRANSLATE_NOOP("Tr", "Specific questions")},
        {"solved", QT_TRANSLATE_NOOP("Tr", "Solved")},
        {"solved_after_asking", QT_TRANSLATE_NOOP("Tr", "Solved after asking")},
        {"solved_without_asking", QT_TRANSLATE_NOOP("Tr", "Solved without asking")},
        {"replies", QT_TRANSLATE_NOOP("Tr", "Replies after asking")},
        {"redundant", QT_TRANSLATE_NOOP("Tr", "Redundant questions")},
        {"match_score", QT_TRANSLATE_NOOP("Tr", "Match score")},
        {"answer_f1", QT_TRANSLATE_NOOP("Tr", "Answer F1")},
        {"information_gain", QT_TRANSLATE_NOOP("Tr", "Information gain")},
    };
    return terms;
}

Scale scaleOf(Measure measure)
{
    return measure == Measure::Replies           ? Scale::Amount
           : measure == Measure::InformationGain ? Scale::Signed
                                                 : Scale::Rate;
}

QString whyUndefined(Measure measure)
{
    switch (measure) {
    case Measure::Asks: return Tr::tr("it has no candidates");
    case Measure::AsksWhenAmbiguous: return Tr::tr("no query is known to be ambiguous");
    case Measure::AsksWhenClear: return Tr::tr("no query is known to be clear");
    case Measure::Precision: return Tr::tr("it never asks on a query known to be ambiguous or clear");
    case Measure::F1: return Tr::tr("no query is known to be ambiguous, and it never asks on a clear one");
    case Measure::Specific: return Tr::tr("it never asks");
    case Measure::Solved: return Tr::tr("none of its candidates was played");
    case Measure::SolvedWithoutAsking: return Tr::tr("none of its answers was played");
    case Measure::Replies: return Tr::tr("no question has a played or recorded dialogue");
    case Measure::MatchScore: return Tr::tr("no question has gold and real final answers");
    case Measure::AnswerF1: return Tr::tr("it needs gold and real final answers");
    case Measure::InformationGain: return Tr::tr("none of its questions was simulated");
    default: return Tr::tr("none of its questions was played");
    }
}

CandidateMeasures::CandidateMeasures(const CountedLabels& labels, const Protocol& protocol,
                                     const Candidate& candidate, std::optional<bool> ambiguous)
    : kind(labels.kindOf(candidate))
{
    const bool asking = asks(kind);
    const auto add = [this](Measure measure, std::optional<double> value, double observations = 1) {
        if (value)
            shares.push_back({measure, *value, observations});
    };
    const auto played = [&](const PlayValue& valueOf) {
        return meanOverPlays(labels, protocol, candidate, valueOf);
    };

    add(Measure::Asks, asking);
    if (ambiguous) {
        add(*ambiguous ? Measure::AsksWhenAmbiguous : Measure::AsksWhenClear, asking);
        add(Measure::Precision, *ambiguous, asking);
        add(Measure::F1, asking && *ambiguous ? 2 : 0, asking + *ambiguous); // 2 tp / (2 tp + fp + fn)
    }
    const std::optional<double> solved = played(wasSolved);
    add(Measure::Solved, solved);
    add(asking ? Measure::SolvedAfterAsking : Measure::SolvedWithoutAsking, solved);
    if (asking) {
        const std::optional<double> replies = played(repliesPlayed);
        add(Measure::Replies, replies ? replies : repliesRecorded(candidate));
        add(Measure::InformationGain, labels.query.expectedGain(candidate));
        add(Measure::Specific, kind == Kind::Clarify);
        add(Measure::Redundant, played(wasRedundant));
    }
    if (const std::optional<AnswerScores> scores = answerScoresOf(labels, candidate, asking)) {
        add(Measure::MatchScore, scores->match);
        add(Measure::AnswerF1, scores->f1);
    }

    for (const Judgment* judgment : labels.judgments) {
        if (const Play* play = judgment->play(candidate.key))
            ratings.insert(play->ratings.begin(), play->ratings.end());
    }
    for (auto& rating : ratings) {
        rating.second = *played([&](const Play& play) {
            return play.ratings.contains(rating.first) ? std::optional<double>(play.ratings.at(rating.first))
                                                       : std::nullopt;
        });
    }
}

} // namespace secondturn
