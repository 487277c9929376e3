// Expected information gain (Handa et al. 2024): the entropy of the groups of intents that give the same
// reply.

#include "models/assistant/conversation.h"
#include "models/assistant/form.h"
#include "models/scoring/replies.h"
#include "models/study/answertext.h"

#include <cmath>
#include <numeric>

namespace secondturn {

namespace {

double entropyOfReplies(const Replies& replies, const QStringList& groups)
{
    std::map<QString, double> byGroup;
    for (size_t i = 0; i < replies.size(); ++i)
        byGroup[groups[static_cast<qsizetype>(i)]] += replies[i].intent->weight;
    std::vector<double> weights;
    std::ranges::transform(byGroup, std::back_inserter(weights),
                           [](const auto& group) { return group.second; });
    return entropyOfGroups(weights);
}

std::optional<double> gainByWords(const Candidate& question, const Replies& replies)
{
    QStringList groups;
    for (const IntentsReply& reply : replies)
        groups << gistOf(*reply.text, question.text);
    return entropyOfReplies(replies, groups);
}

double gainByModel(const RolePrompts& prompts, const Query& query, const Candidate& question,
                   const Replies& replies, const Ask& ask)
{
    const QString dialogue = wholeTranscriptOf(query, question);
    QStringList wordings;
    QStringList distinct; // so that replies in the same words can't be parted
    QStringList listed;
    const auto nameOf = [](qsizetype index) { return "reply_" + QString::number(index + 1); };
    for (const IntentsReply& reply : replies) {
        const QString text =
            reply.text ? *reply.text : simulatedReply(prompts, *reply.intent, dialogue, ask).text;
        wordings << comparableAnswer(text);
        if (distinct.contains(wordings.back()))
            continue;
        listed << nameOf(distinct.size()) + ": " +
                      (text.isEmpty() ? "I can't answer that." : text.simplified());
        distinct << wordings.back();
    }
    if (distinct.size() == 1)
        return 0;
    Form form;
    for (qsizetype i = 0; i < distinct.size(); ++i)
        form.number(nameOf(i), 1, static_cast<int>(distinct.size()));
    const std::map<QString, QString> groups = form.judged(
        filled(prompts.at("groups"), {{"dialogue", dialogue}, {"replies", listed.join('\n')}}), ask);
    for (QString& wording : wordings)
        wording = groups.at(nameOf(distinct.indexOf(wording)));
    return entropyOfReplies(replies, wordings);
}

} // namespace

double entropyOfGroups(const std::vector<double>& weights)
{
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    double bits = 0;
    for (const double weight : weights)
        bits += weight > 0 ? weight / total * std::log2(total / weight) : 0;
    return bits;
}

Planner expectedGainPlanner(const RolePrompts& prompts, const MeasureOptions& options)
{
    return replyPlanner(options,
                        {gainByWords, std::bind_front(gainByModel, prompts), [](const Replies& replies) {
                             return 1 + static_cast<int>(std::ranges::count(replies, std::optional<QString>(),
                                                                            &IntentsReply::text));
                         }});
}

} // namespace secondturn
