#include "models/common/containers.h"
#include "models/study/scores.h"
#include "models/training/pairs.h"

namespace secondturn {

namespace {

struct RatedLead {
    double lead = 0;
    int votes = 0;
};

/** The mean gap between the two candidates' ratings, as a share of the scale, over the judgments that rate
 * both. */
RatedLead ratedLead(const CountedLabels& labels, const StudyQuestion& question, const Candidate& x,
                    const Candidate& y)
{
    const auto levelIn = [&](const Judgment& judgment, const Candidate& candidate) -> std::optional<size_t> {
        const Play* play = judgment.play(candidate.key);
        return play && play->answers.contains(question.id) ? question.levelOf(play->answers.at(question.id))
                                                           : std::nullopt;
    };
    RatedLead rated;
    const auto steps = static_cast<double>(std::max<qsizetype>(question.values().size() - 1, 1));
    for (const Judgment* judgment :
         voters(labels, [&](const Judgment& each) { return levelIn(each, x) && levelIn(each, y); })) {
        rated.lead +=
            (static_cast<double>(*levelIn(*judgment, x)) - static_cast<double>(*levelIn(*judgment, y))) /
            steps;
        ++rated.votes;
    }
    rated.lead /= std::max(rated.votes, 1);
    return rated;
}

} // namespace

std::vector<Pair> contrastPairsOf(const CountedLabels& labels, const StudyQuestions& questions,
                                  const Selection& selection)
{
    constexpr double mostWins = 4; // over two others, in both orders
    const StudyQuestion* question = findBy(questions, &StudyQuestion::id, idOf(selection.attribute));
    std::vector<Pair> pairs;
    for (const Contrast& contrast : contrastsOf(labels.query)) {
        if (contrast.attribute != selection.attribute)
            continue;
        for (const auto& [higher, lower] : {std::pair(0, 2), {0, 1}, {1, 2}}) {
            Pair& pair = pairs.emplace_back(
                Pair{Fate::Unchecked, contrast.bestFirst[higher], contrast.bestFirst[lower]});
            const RatedLead rated = question && question->isOrdinal()
                                        ? ratedLead(labels, *question, *pair.chosen, *pair.rejected)
                                        : RatedLead();
            const std::optional<double> judged =
                leadOf(labels.whole, contrastScore(selection.attribute), *pair.chosen, *pair.rejected);
            if (rated.votes == 0 && !isJudged(labels.whole, contrast))
                continue;
            pair.votes = rated.votes;
            pair.margin = rated.votes > 0 ? rated.lead : *judged / mostWins;
            pair.fate = pair.margin < -negligible                        ? Fate::Overturned
                        : pair.margin < negligible                       ? Fate::Undecided
                        : pair.margin < selection.minMargin - negligible ? Fate::SmallMargin
                                                                         : Fate::Written;
        }
    }
    return pairs;
}

} // namespace secondturn
