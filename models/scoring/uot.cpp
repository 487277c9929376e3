// The reward of Uncertainty of Thoughts (Hu et al. 2024), for a question that is answered with yes or no.

#include "models/assistant/conversation.h"
#include "models/assistant/form.h"
#include "models/scoring/replies.h"

#include <cmath>

namespace secondturn {

namespace {

double rewardOfAnswers(const Replies& replies, const std::function<bool(const IntentsReply&)>& saysYes)
{
    double yes = 0;
    double all = 0;
    for (const IntentsReply& reply : replies) {
        yes += saysYes(reply) ? reply.intent->weight : 0;
        all += reply.intent->weight;
    }
    return all > 0 ? uotReward(yes / all) : 0;
}

bool isPlainYesOrNo(const IntentsReply& reply)
{
    return reply.text && (stanceOf(*reply.text) == Stance::Yes || stanceOf(*reply.text) == Stance::No);
}

std::optional<double> uotByWords(const Candidate& /*question*/, const Replies& replies)
{
    const auto isUnread = [](const IntentsReply& reply) { return stanceOf(*reply.text) == Stance::Other; };
    if (std::ranges::none_of(replies, isPlainYesOrNo) || std::ranges::any_of(replies, isUnread))
        return std::nullopt;
    return rewardOfAnswers(replies,
                           [](const IntentsReply& reply) { return stanceOf(*reply.text) == Stance::Yes; });
}

double uotByModel(const RolePrompts& prompts, const Query& query, const Candidate& question,
                  const Replies& replies, const Ask& ask)
{
    return rewardOfAnswers(replies, [&](const IntentsReply& reply) {
        if (isPlainYesOrNo(reply))
            return stanceOf(*reply.text) == Stance::Yes;
        const std::vector<Turn> turns(reply.text && !reply.text->isEmpty() ? 1 : 0,
                                      Turn{reply.text.value_or(QString())});
        const QString prompt =
            filled(prompts.at("yes-or-no"),
                   {{"intent", reply.intent->goal}, {"dialogue", wholeTranscriptOf(query, question, turns)}});
        return Form().choice("answer", {"yes", "no", "neither"}).judged(prompt, ask).at("answer") == "yes";
    });
}

} // namespace

double uotReward(double yesShare)
{
    constexpr double sharpness = 0.4;
    return entropyOfGroups({yesShare, 1 - yesShare}) / (1 + std::abs(2 * yesShare - 1) / sharpness);
}

Planner uotPlanner(const RolePrompts& prompts, const MeasureOptions& options)
{
    return replyPlanner(options,
                        {uotByWords, std::bind_front(uotByModel, prompts), [](const Replies& replies) {
                             return static_cast<int>(std::ssize(replies) -
                                                     std::ranges::count_if(replies, isPlainYesOrNo));
                         }});
}

} // namespace secondturn
