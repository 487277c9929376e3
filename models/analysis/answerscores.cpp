#include "models/analysis/answerscores.h"

#include "models/common/containers.h"
#include "models/study/answertext.h"

namespace secondturn {

namespace {

struct FinalAnswer {
    std::optional<Key> intent;
    QString text; // empty after an empty reply, which is a miss
};

std::vector<FinalAnswer> finalAnswersOf(const CountedLabels& labels, const Candidate& candidate)
{
    std::vector<FinalAnswer> answers;
    const auto add = [&](std::optional<Key> intent, const auto& turns) {
        if (!turns.back().answer.isEmpty())
            answers.push_back(
                {intent, turns.front().reply.trimmed().isEmpty() ? QString() : turns.back().answer});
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

double matchScore(const std::vector<const Intent*>& intents, const std::vector<FinalAnswer>& answers)
{
    double matched = 0;
    for (const Intent* intent : intents) {
        double right = 0;
        double given = 0;
        for (const FinalAnswer& answer : answers) {
            given += answer.intent == intent->key;
            right += answer.intent == intent->key && equalsAnAnswer(answer.text, intent->answers);
        }
        matched += given > 0 ? right / given : 0;
    }
    return matched / static_cast<double>(intents.size());
}

double setF1(const std::vector<const Intent*>& intents, const std::vector<FinalAnswer>& answers)
{
    std::map<QString, bool> isRight; // by distinct answer
    std::set<const Intent*> served;
    for (const FinalAnswer& answer : answers) {
        if (answer.text.isEmpty())
            continue;
        bool& right = isRight[comparableAnswer(answer.text)];
        for (const Intent* intent : intents) {
            if (equalsAnAnswer(answer.text, intent->answers)) {
                right = true;
                served.insert(intent);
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
    std::vector<const Intent*> intents;
    for (const Intent& intent : labels.query.intents) {
        if (!intent.answers.isEmpty())
            intents.push_back(&intent);
    }
    if (intents.empty() || candidate.text.isEmpty())
        return std::nullopt;
    if (!isAsking)
        return AnswerScores{std::nullopt, setF1(intents, {{std::nullopt, candidate.text}})};
    const std::vector<FinalAnswer> answers = finalAnswersOf(labels, candidate);
    // A dataset's follow-ups are all that there will be, so a missing one is a miss. An intent not yet played
    // is none.
    if (std::ranges::all_of(candidate.followUps, [](const FollowUp& each) {
            return each.source == AnswerSource::Gold || !each.model.isEmpty();
        }))
        std::erase_if(intents, [&](const Intent* intent) {
            return !findBy(answers, &FinalAnswer::intent, intent->key);
        });
    return answers.empty() || intents.empty()
               ? std::nullopt
               : std::optional(AnswerScores{matchScore(intents, answers), setF1(intents, answers)});
}

} // namespace secondturn
