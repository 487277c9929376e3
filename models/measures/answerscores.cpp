#include "models/measures/answerscores.h"

#include "models/common/containers.h"
#include "models/study/answertext.h"

namespace secondturn {

namespace {

struct FinalAnswer {
    std::optional<Key> intent;
    std::optional<QString> text; // as it is compared; none after an empty reply, which is a miss
};

struct GoldIntent {
    Key key;
    QStringList answers; // as they are compared

    bool accepts(const FinalAnswer& answer) const { return answer.text && answers.contains(*answer.text); }
};

std::vector<FinalAnswer> finalAnswersOf(const CountedLabels& labels, const Candidate& candidate)
{
    std::vector<FinalAnswer> answers;
    const auto add = [&](std::optional<Key> intent, const auto& turns) {
        if (!turns.back().answer.isEmpty())
            answers.push_back({intent, turns.front().reply.trimmed().isEmpty()
                                           ? std::nullopt
                                           : std::optional(comparableAnswer(turns.back().answer))});
    };
    for (const FollowUp& followUp : candidate.followUps) {
        if (followUp.isAbstention())
            answers.push_back({followUp.intent});
        else if (followUp.source != AnswerSource::Gold && !followUp.turns.empty())
            add(followUp.intent, followUp.turns);
    }
    for (const Judgment* judgment : labels.judgments) {
        if (const Play* play = judgment->play(candidate.key);
            play && !play->turns.empty() && play->turns.back().source == AnswerSource::Live)
            add(judgment->intent, play->turns);
    }
    return answers;
}

double matchScore(const std::vector<GoldIntent>& intents, const std::vector<FinalAnswer>& answers)
{
    double matched = 0;
    for (const GoldIntent& intent : intents) {
        double right = 0;
        double given = 0;
        for (const FinalAnswer& answer : answers) {
            given += answer.intent == intent.key;
            right += answer.intent == intent.key && intent.accepts(answer);
        }
        matched += given > 0 ? right / given : 0;
    }
    return matched / static_cast<double>(intents.size());
}

double setF1(const std::vector<GoldIntent>& intents, const std::vector<FinalAnswer>& answers)
{
    SmallMap<QString, bool> isRight; // by distinct answer
    SmallSet<Key> served;
    for (const FinalAnswer& answer : answers) {
        if (!answer.text)
            continue;
        bool& right = isRight[*answer.text];
        for (const GoldIntent& intent : intents) {
            if (intent.accepts(answer)) {
                right = true;
                served.insert(intent.key);
            }
        }
    }
    if (served.empty())
        return 0;
    const auto rightOnes = std::ranges::count_if(isRight, [](const auto& entry) { return entry.second; });
    const double precision = static_cast<double>(rightOnes) / static_cast<double>(isRight.size());
    const double recall = static_cast<double>(served.size()) / static_cast<double>(intents.size());
    return 2 * precision * recall / (precision + recall);
}

} // namespace

std::optional<AnswerScores> answerScoresOf(const CountedLabels& labels, const Candidate& candidate,
                                           bool isAsking)
{
    std::vector<GoldIntent> intents;
    for (const Intent& intent : labels.query.intents) {
        if (!intent.answers.isEmpty())
            std::ranges::transform(intent.answers,
                                   std::back_inserter(intents.emplace_back(GoldIntent{intent.key}).answers),
                                   comparableAnswer);
    }
    if (intents.empty() || candidate.text.isEmpty())
        return std::nullopt;
    if (!isAsking)
        return AnswerScores{std::nullopt, setF1(intents, {{std::nullopt, comparableAnswer(candidate.text)}})};
    const std::vector<FinalAnswer> answers = finalAnswersOf(labels, candidate);
    // A dataset's follow-ups are all that there will be, so a missing one is a miss. An intent not yet played
    // is none.
    if (std::ranges::all_of(candidate.followUps, [](const FollowUp& each) {
            return each.source == AnswerSource::Gold || !each.model.isEmpty();
        }))
        std::erase_if(intents, [&](const GoldIntent& intent) {
            return !findBy(answers, &FinalAnswer::intent, intent.key);
        });
    return answers.empty() || intents.empty()
               ? std::nullopt
               : std::optional(AnswerScores{matchScore(intents, answers), setF1(intents, answers)});
}

} // namespace secondturn
