#include "models/measures/answervotes.h"

#include "models/training/selection.h"

namespace secondturn {

AnswerVotes::AnswerVotes(const CountedLabels& labels, const StudyQuestion& question,
                         const Candidate* candidate)
{
    if (question.about == Subject::Query) {
        for (const FirstLook* look : labels.firstLooks) {
            if (look->tagging.answers.contains(question.id))
                votes.push_back({nullptr, valuesOf(look->tagging.answers.at(question.id))});
        }
        return;
    }
    const auto answerIn = [&](const Judgment& judgment) -> const Answer* {
        const Play* play = candidate ? judgment.play(candidate->key) : nullptr;
        const Answers& answers = play ? play->answers : judgment.answers;
        return (play || !candidate) && answers.contains(question.id) ? &answers.at(question.id) : nullptr;
    };
    for (const Judgment* judgment : voters(labels, answerIn))
        votes.push_back({judgment, valuesOf(*answerIn(*judgment))});
}

qsizetype AnswerVotes::countOf(const QString& value) const
{
    return std::ranges::count_if(
        votes, [&](const Vote& vote) { return vote.values.contains(value, Qt::CaseInsensitive); });
}

double AnswerVotes::shareOf(const QString& value, const CountedLabels& labels, const Protocol& protocol) const
{
    if (!votes.front().judgment)
        return static_cast<double>(countOf(value)) / static_cast<double>(votes.size());
    const Selection any{.includeAllBad = true};
    Ballot ballot(labels, protocol, any);
    for (const Vote& vote : votes)
        ballot.add(*vote.judgment, vote.values.contains(value), {});
    return ballot.mean();
}

} // namespace secondturn
