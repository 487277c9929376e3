#include "models/assistant/conversation.h"
#include "models/assistant/form.h"
#include "models/assistant/modeljob.h"
#include "models/common/containers.h"
#include "models/common/jsonview.h"
#include "models/common/random.h"
#include "models/common/tr.h"
#include "models/study/answertext.h"
#include "models/study/kindguess.h"

#include <nlohmann/json.hpp>

namespace secondturn {

namespace {

std::map<QString, QString> valuesOf(const Query& query)
{
    return {{"query", query.text}, {"dialogue", transcriptOf(instructedPrompt(query, {}))}};
}

/** Models don't always do as they are told, so whether it asks is read from its text. */
Kind kindOfOutput(const Candidate& candidate, std::optional<Kind> intended)
{
    const Kind guessed = guessKind(candidate);
    return guessed == Kind::Answer && intended && !asks(*intended) ? *intended : guessed;
}

/** The request as it was sent, without the prompt. */
Json parametersOf(const ChatReply& reply)
{
    Json parameters = Json::object();
    for (const auto& [name, parameter] : JsonView(reply.request).members()) {
        if (name != "model" && name != "messages" && name != "tools")
            parameters[name.toStdString()] = parameter.value();
    }
    return parameters;
}

Candidate runStrategy(const Strategy& strategy, const Query& query, const Ask& ask)
{
    std::map<QString, QString> values = valuesOf(query);
    Json results = Json::object();
    const auto keep = [&](const QString& name, const QString& result) {
        values[name] = result;
        results[name.toStdString()] = toJson(result);
    };
    for (const Strategy::Step& step : strategy.steps) {
        if (!std::ranges::all_of(step.when, [&](const auto& condition) {
                return values[condition.first] == condition.second;
            }))
            continue;
        const QString prompt = filled(step.prompt, values);
        if (!step.choices.isEmpty()) {
            const Form form = Form().choice(step.name, step.choices);
            keep(step.name, form.read(ask(form.request(prompt))).at(step.name));
            continue;
        }
        const ChatReply reply =
            ask(prompt.isEmpty()
                    ? ChatRequest{instructedPrompt(query, filled(step.instructions, values)), query.tools}
                    : ChatRequest{{{.role = "user", .content = prompt}}});
        if (!step.name.isEmpty()) {
            keep(step.name, withCalls(reply.text, reply.toolCalls));
            continue;
        }
        Candidate candidate{
            .key = newKey(), .kindGuessed = true, .text = reply.text, .toolCalls = reply.toolCalls};
        candidate.kind = kindOfOutput(candidate, step.kind);
        Json origin{{"model", toJson(reply.model)},
                    {"strategy", toJson(strategy.id)},
                    {"steps", results},
                    {"sent", parametersOf(reply)},
                    {"finish_reason", toJson(reply.finishReason)}};
        if (step.lasts)
            origin["instructions"] = toJson(filled(step.instructions, values));
        if (reply.temperature)
            origin["temperature"] = *reply.temperature;
        candidate.origin = opaqueOf(origin);
        return candidate;
    }
    throw Error(Tr::tr("No step of the strategy gave a response."));
}

ItemResult proposeIntents(const QString& pattern, int count, const Query& query, const Ask& ask)
{
    Form form;
    for (int number = 1; number <= count; ++number)
        form.text("intent_" + QString::number(number));
    const ChatReply reply = ask(form.request(filled(pattern, valuesOf(query))));
    ItemResult result;
    for (const auto& [name, goal] : form.read(reply)) {
        const QString id = contentId("proposed-", {comparableAnswer(goal)});
        const bool isPlaceholder =
            QStringList{"", "youwant", "na", "none", "null"}.contains(comparableAnswer(goal));
        if (!isPlaceholder && !findBy(result.additions.intents, &Intent::id, id))
            result.additions.intents.push_back(
                {.key = newKey(), .id = id, .goal = goal, .author = modelAuthorPrefix + reply.model});
    }
    if (result.additions.intents.empty())
        throw ChatError(ChatFault::Empty);
    return result;
}

ItemResult sampleAnswers(const QString& instructions, int count, const Query& query, const Ask& ask)
{
    QStringList answers;
    std::map<QString, int> times;
    int most = 0;
    int failures = 0;
    ChatReply last;
    for (int sample = 0; sample < count; ++sample) {
        ChatReply reply;
        try {
            reply = ask({instructedPrompt(query, instructions), query.tools});
        } catch (const ChatError& error) {
            if (error.pointsAtEndpoint() || 2 * ++failures >= count)
                throw;
            continue; // the others are paid for, and still say something
        }
        const QString answer = withCalls(reply.text, reply.toolCalls);
        answers << answer;
        most = std::max(most, ++times[comparableAnswer(answer)]);
        last = reply;
    }
    return {{},
            opaqueOf({{"sampled",
                       {{"model", toJson(last.model)},
                        {"sent", parametersOf(last)},
                        {"disagreement", 1 - static_cast<double>(most) / (count - failures)},
                        {"answers", toJson(answers)}}}})};
}

} // namespace

ModelJob generateJob(const Strategy& strategy, const QString& system, const Endpoint& endpoint)
{
    const int requests =
        1 + static_cast<int>(std::ranges::count_if(
                strategy.steps, [](const Strategy::Step& step) { return !step.name.isEmpty(); }));
    return {[=](const LabelledQuery& labelled, const StudySetup&) -> std::vector<WorkItem> {
        if (const Candidate* earlier = findBy(labelled.query.candidates, &Candidate::system, system)) {
            const JsonView origin(earlier->origin);
            if (origin["strategy"].text(strategy.id) != strategy.id ||
                origin["model"].text(endpoint.model) != endpoint.model)
                throw Error(
                    Tr::tr("The system “%1” was made by %2 with the strategy %3. Give this one another name.")
                        .arg(system, origin["model"].text(), origin["strategy"].text()));
            return {};
        }
        return {{{}, requests, [=, &labelled](const Ask& ask) {
                     Candidate candidate = runStrategy(strategy, labelled.query, ask);
                     candidate.system = system;
                     candidate.id = contentId("c-", {system, candidate.text});
                     ItemResult result;
                     result.additions.candidates = {candidate};
                     return result;
                 }}};
    }};
}

ModelJob intentsJob(const RolePrompts& prompts, int count)
{
    return {[=](const LabelledQuery& labelled, const StudySetup&) -> std::vector<WorkItem> {
        if (!labelled.query.intents.empty())
            return {};
        return {{{}, 1, [=, &labelled](const Ask& ask) {
                     return proposeIntents(prompts.at("intents"), count, labelled.query, ask);
                 }}};
    }};
}

ModelJob samplesJob(const RolePrompts& prompts, int count)
{
    return {[=](const LabelledQuery& labelled, const StudySetup&) -> std::vector<WorkItem> {
        if (JsonView(labelled.query.meta)["sampled"].exists())
            return {};
        return {{{}, count, [=, &labelled](const Ask& ask) {
                     return sampleAnswers(prompts.at("sample"), count, labelled.query, ask);
                 }}};
    }};
}

} // namespace secondturn
