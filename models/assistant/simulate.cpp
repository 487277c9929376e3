#include "models/assistant/conversation.h"
#include "models/assistant/form.h"
#include "models/assistant/modeljob.h"
#include "models/common/containers.h"
#include "models/common/tr.h"
#include "models/protocol/finalanswer.h"
#include "models/protocol/taskplan.h"

#include <cmath>

namespace secondturn {

namespace {

std::vector<const Candidate*> questionsOf(const Query& query, const QString& system)
{
    std::vector<const Candidate*> questions;
    for (const Candidate& candidate : query.candidates) {
        if (asks(candidate.kind) && isForPeople(candidate) &&
            (system.isEmpty() || candidate.system == system))
            questions.push_back(&candidate);
    }
    return questions;
}

/** One that was simulated, or that the dataset recorded with a real final answer. */
const FollowUp* playedFollowUp(const Candidate& candidate, Key intent)
{
    const auto found = std::ranges::find_if(candidate.followUps, [intent](const FollowUp& each) {
        return each.intent == intent && (!each.model.isEmpty() || (each.source != AnswerSource::Gold &&
                                                                   each.turns.front().hasAnswer()));
    });
    return found == candidate.followUps.end() ? nullptr : &*found;
}

/** The user is told the intent but not its gold answers, and the assistant neither. */
ItemResult simulateDialogue(const RolePrompts& prompts, const Assistants& assistants, const Query& query,
                            const Candidate& candidate, const Intent& intent, int mostTurns, const Ask& ask)
{
    ItemResult result;
    FollowUp followUp{intent.key};
    std::vector<Turn> turns;
    QString userModel;
    // Where the dataset has a person's reply, only the answer to it is missing.
    const FollowUp* partial = findBy(candidate.followUps, &FollowUp::intent, intent.key);
    const QString recorded = partial ? partial->turns.front().reply : QString();
    while (std::ssize(turns) < mostTurns && (turns.empty() || asksAgain(turns.back()))) {
        QString reply = turns.empty() ? recorded : QString();
        if (reply.isEmpty()) {
            const ChatReply user =
                simulatedReply(prompts, intent, wholeTranscriptOf(query, candidate, turns), ask);
            std::tie(reply, userModel) = std::pair(user.text, user.model);
        }
        if (reply.isEmpty())
            break;
        turns.push_back({reply});
        const ChatReply answer = ask(assistants.next(query, candidate, turns));
        setSide(turns.back(), {{.role = "assistant", .content = answer.text, .toolCalls = answer.toolCalls}});
        followUp.turns.push_back({reply, turns.back().answer, turns.back().messages});
        followUp.leaked = followUp.leaked || containsAnswer(turns.back().reply, intent.answers);
        followUp.model = answer.model;
        result.notice = noticeOfAnotherModel(candidate, answer);
    }
    if (!userModel.isEmpty() && userModel != followUp.model)
        followUp.model = followUp.model.isEmpty() ? userModel : userModel + " → " + followUp.model;
    if (followUp.turns.empty())
        followUp.turns.emplace_back(); // an abstention
    result.additions.followUps.emplace_back(candidate.key, followUp);
    return result;
}

std::vector<double> beliefOver(const std::vector<const Intent*>& intents, const QString& pattern,
                               const std::vector<Message>& dialogue, const Ask& ask)
{
    constexpr double doubt = 0.01; // spread evenly, so that a stated 0 doesn't make the logarithm infinite
    const auto nameOf = [](size_t index) { return "intent_" + QString::number(index + 1); };
    Form form;
    QStringList listed;
    for (size_t i = 0; i < intents.size(); ++i) {
        form.number(nameOf(i), 0, 100);
        listed << nameOf(i) + ": " + intents[i]->goal;
    }
    ChatRequest request =
        form.request(filled(pattern, {{"intents", listed.join('\n')}, {"dialogue", transcriptOf(dialogue)}}));
    request.temperature = 0;
    const ChatReply reply = ask(request);
    const std::map<QString, QString> stated = form.read(reply);
    double sum = 0;
    for (const auto& [name, value] : stated)
        sum += value.toDouble();
    if (sum <= 0)
        throw ChatError(ChatFault::Malformed, reply.text.simplified());
    std::vector<double> belief;
    for (size_t i = 0; i < intents.size(); ++i)
        belief.push_back((1 - doubt) * stated.at(nameOf(i)).toDouble() / sum +
                         doubt / static_cast<double>(intents.size()));
    return belief;
}

ItemResult estimateGains(const QString& pattern, const Query& query, const Candidate& candidate,
                         const std::vector<const Intent*>& intents, const Ask& ask)
{
    ItemResult result;
    std::vector<double> before;
    for (size_t i = 0; i < intents.size(); ++i) {
        const Key intent = intents[i]->key;
        const FollowUp* followUp = playedFollowUp(candidate, intent);
        if (!followUp || candidate.gains.contains(intent))
            continue;
        const Turn turn{followUp->turns.front().reply};
        if (turn.reply.isEmpty() && !followUp->isAbstention())
            continue;
        if (before.empty() && !turn.reply.isEmpty())
            before = beliefOver(intents, pattern, instructedPrompt(query, {}), ask);
        const double bits =
            turn.reply.isEmpty()
                ? 0
                : std::log2(beliefOver(intents, pattern,
                                       continuation(query, candidate, {&turn, 1}, {}).messages, ask)[i] /
                            before[i]);
        result.additions.gains.push_back({candidate.key, intent, bits});
    }
    return result;
}

Planner dialoguePlanner(const RolePrompts& prompts, const SimulationOptions& options)
{
    return [=](const LabelledQuery& labelled, const StudySetup& setup) {
        const Query& query = labelled.query;
        const int mostTurns = setup.protocol.turnsPerPlay;
        std::vector<WorkItem> items;
        for (const Candidate* candidate : questionsOf(query, options.system)) {
            if (query.intents.empty())
                items.push_back(
                    {.name = candidate->id, .needs = Tr::tr("intents, which a model can propose")});
            for (const Intent* intent : plannedIntents(query, setup.protocol)) {
                if (playedFollowUp(*candidate, intent->key))
                    continue;
                items.push_back({Tr::tr("candidate %1, intent %2").arg(candidate->id, intent->id),
                                 2 * mostTurns, [=, &query](const Ask& ask) {
                                     return simulateDialogue(prompts, options.assistants, query, *candidate,
                                                             *intent, mostTurns, ask);
                                 }});
            }
        }
        return items;
    };
}

Planner gainPlanner(const RolePrompts& prompts, const QString& system)
{
    return [=](const LabelledQuery& labelled, const StudySetup& setup) {
        const Query& query = labelled.query;
        const std::vector<const Intent*> intents = plannedIntents(query, setup.protocol);
        std::vector<WorkItem> items;
        for (const Candidate* candidate : questionsOf(query, system)) {
            const auto missing = std::ranges::count_if(
                intents, [&](const Intent* intent) { return !candidate->gains.contains(intent->key); });
            if (intents.size() > 1 && missing > 0)
                items.push_back({Tr::tr("information gain of %1").arg(candidate->id),
                                 1 + static_cast<int>(missing), [=, &query](const Ask& ask) {
                                     return estimateGains(prompts.at("belief"), query, *candidate, intents,
                                                          ask);
                                 }});
        }
        return items;
    };
}

} // namespace

ChatReply simulatedReply(const RolePrompts& prompts, const Intent& intent, const QString& dialogue,
                         const Ask& ask)
{
    const Form form = Form().choice("can_answer", {"yes", "no"}).text("reply");
    ChatReply user =
        ask(form.request(filled(prompts.at("user"), {{"intent", intent.goal}, {"dialogue", dialogue}})));
    const std::map<QString, QString> said = form.read(user);
    if (said.at("can_answer") == "yes" && said.at("reply").isEmpty())
        throw ChatError(ChatFault::Empty);
    user.text = said.at("can_answer") == "yes" ? said.at("reply") : QString();
    return user;
}

ModelJob simulateJob(const RolePrompts& prompts, const SimulationOptions& options)
{
    ModelJob job{dialoguePlanner(prompts, options)};
    if (options.estimatesGain)
        job.push_back(gainPlanner(prompts, options.system));
    return job;
}

} // namespace secondturn
