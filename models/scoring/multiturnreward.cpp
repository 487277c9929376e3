// After CollabLLM (Wu et al. 2025): a response is worth the dialogues that follow it.

#include "models/assistant/conversation.h"
#include "models/assistant/form.h"
#include "models/common/tr.h"
#include "models/protocol/recordeddialogue.h"
#include "models/scoring/scoring.h"
#include "models/study/scores.h"

#include <QLocale>
#include <cmath>

namespace secondturn {

namespace {

/** An estimate, which needs no tokenizer and is the same for every system. */
double assistantsTokens(const Candidate& candidate, std::span<const Turn> turns)
{
    constexpr double bytesPerToken = 4;
    qsizetype bytes = 0;
    for (const Message& message : dialogueOf(candidate, turns))
        bytes +=
            message.role == "assistant" ? withCalls(message.content, message.toolCalls).toUtf8().size() : 0;
    return std::ceil(static_cast<double>(bytes) / bytesPerToken);
}

NamedScores judgeDialogue(const QString& pattern, const RewardWeights& weights, const Query& query,
                          const Candidate& candidate, const Intent& intent, std::span<const Turn> turns,
                          const Ask& ask)
{
    const std::map<QString, QString> said =
        Form()
            .choice("outcome", idsOf<Outcome>())
            .number("interactivity", 1, 5)
            .judged(filled(pattern, {{"dialogue", wholeTranscriptOf(query, candidate, turns)},
                                     {"intent", intent.goal},
                                     {"answers",
                                      intent.answers.isEmpty() ? "(not known)" : intent.answers.join("; ")}}),
                    ask);
    const Outcome outcome = *fromId<Outcome>(said.at("outcome"));
    const double success = outcome == Outcome::Solved ? 1 : outcome == Outcome::Partly ? 0.5 : 0;
    const double interactivity = (said.at("interactivity").toDouble() - 1) / 4;
    const double tokens = assistantsTokens(candidate, turns);
    return {{weights.ending(), multiTurnReward(weights, success, interactivity, tokens)},
            {".success", success},
            {".interactivity", interactivity},
            {".tokens", tokens}};
}

/** From the stored parts, so that other weights cost no request. */
std::optional<double> reweighed(const LabelledQuery& labelled, ScoredPart part, const MeasureOptions& options)
{
    const auto stored = [&](const char* ending) {
        return storedScoreOf(labelled, options.scoreName() + ending, part);
    };
    const auto [success, interactivity, tokens] =
        std::tuple(stored(".success"), stored(".interactivity"), stored(".tokens"));
    if (!success || !interactivity || !tokens)
        return std::nullopt;
    return multiTurnReward(options.weights, *success, *interactivity, *tokens);
}

} // namespace

QString RewardWeights::ending() const
{
    const auto spelt = [](double weight) {
        return QString::number(weight, 'f', QLocale::FloatingPointShortest);
    };
    return *this == RewardWeights() ? QString()
                                    : '.' + spelt(success) + '-' + spelt(interactivity) + '-' + spelt(tokens);
}

double multiTurnReward(const RewardWeights& weights, double success, double interactivity, double tokens)
{
    return weights.success * success + weights.interactivity * interactivity - weights.tokens * tokens / 1000;
}

Planner multiTurnRewardPlanner(const RolePrompts& prompts, const MeasureOptions& options)
{
    return plannerOfDialogues(options, [=](std::vector<WorkItem>& items, const LabelledQuery& labelled,
                                           const Candidate& candidate, const Intent& intent) {
        const Query& query = labelled.query;
        const ScoredPart part{candidate.key, intent.key};
        if (const std::optional<double> reward = reweighed(labelled, part, options))
            addIfChanged(items, labelled, part, options, options.weights.ending(), *reward);
        else if (const std::optional<std::vector<Turn>> turns =
                     recordedDialogue(query, candidate, intent.key))
            items.push_back(
                scoringItem(query, part, options, 1, [=, &query, &candidate, &intent](const Ask& ask) {
                    return judgeDialogue(prompts.at("reward"), options.weights, query, candidate, intent,
                                         *turns, ask);
                }));
        else
            items.push_back(waitingItem(
                query, part, Tr::tr("a real follow-up for each question (simulate the user to get one)")));
    });
}

} // namespace secondturn
