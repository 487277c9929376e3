#include "app/commands/joboptions.h"
#include "models/scoring/scoring.h"
#include "storage/assistant/embedder.h"
#include "storage/assistant/prompts.h"
#include "storage/tables/scorestore.h"

namespace secondturn {

namespace {

/** An option that another measure would silently ignore is a mistake. */
void requireOptionsOf(const Invocation& invocation, QuestionMeasure measure)
{
    using enum QuestionMeasure;
    for (const auto& [option, owner] : {std::pair("weights", MultiTurnReward),
                                        {"embeddings-model", ToolEvaluator},
                                        {"embeddings-url", ToolEvaluator},
                                        {"threshold", ToolEvaluator},
                                        {"assistant", ToolEvaluator},
                                        {"assistant-model", ToolEvaluator}}) {
        if (invocation.isSet(option) && measure != owner)
            throw UsageError(Tr::tr("--%1 goes with %2.").arg(option, "--name " + idOf(owner)));
    }
}

RewardWeights readWeights(const Invocation& invocation)
{
    if (!invocation.isSet("weights"))
        return {};
    std::vector<double> weights;
    bool areSound = true;
    for (const QString& typed : invocation.list("weights")) {
        bool isNumber = false;
        weights.push_back(typed.toDouble(&isNumber));
        areSound = areSound && isNumber && weights.back() >= 0 && weights.back() <= 1e6;
    }
    if (!areSound || weights.size() != 3)
        throw UsageError(Tr::tr(
            "--weights takes three numbers from 0 to a million, as in 1,1,0.5: the weights of success and interactivity, and the cost of a thousand tokens."));
    return {weights[0], weights[1], weights[2]};
}

void readMatching(const Invocation& invocation, const Endpoint& judge, MeasureOptions& options)
{
    if (!invocation.isSet("embeddings-model") && !invocation.isSet("embeddings-url") &&
        !invocation.isSet("threshold"))
        return;
    Endpoint endpoint;
    endpoint.model = invocation.required("embeddings-model");
    endpoint.address = invocation.isSet("embeddings-url")
                           ? blamingUsage([&] { return checkedAddress(invocation.value("embeddings-url")); })
                           : judge.address;
    const QString papersModel = "bert-base-nli-stsb-mean-tokens";
    if (!invocation.isSet("threshold") && !endpoint.model.contains(papersModel))
        throw UsageError(
            Tr::tr(
                "Give --threshold, the lowest cosine similarity at which two questions match. The paper's 0.4 holds only for %1.")
                .arg(papersModel));
    const double threshold = invocation.number("threshold", 0, 1, 0.4);
    const auto embedder =
        std::make_shared<Embedder>(endpoint, furtherKeyFor(invocation, endpoint.address, judge));
    options.matching = endpoint.model + ' ' + QString::number(threshold);
    options.areAlike = [=](const QString& a, const QString& b) {
        return embedder->likeness(a, b, {}) >= threshold;
    };
}

void runMeasure(const Invocation& invocation)
{
    MeasureOptions options;
    options.measure = Invocation::termFrom<QuestionMeasure>("name", invocation.required("name"));
    requireOptionsOf(invocation, options.measure);
    const bool needsModel = options.measure == QuestionMeasure::ToolEvaluator ||
                            options.measure == QuestionMeasure::PreferencesElicited;
    const std::optional<Endpoint> endpoint =
        needsModel ? readEndpoint(invocation) : readEndpointIfAny(invocation);
    options.hasModel = endpoint.has_value();
    options.name = invocation.value("as").trimmed();
    options.weights = readWeights(invocation);
    options.system = readOnlySystem(invocation);
    if (options.measure == QuestionMeasure::ToolEvaluator) {
        options.assistants = readAssistants(invocation, *endpoint);
        readMatching(invocation, *endpoint, options);
    }
    const QString model = endpoint ? endpoint->model : QString();
    requireOneMethod(*invocation.study(Study::Access::Read), options, model);
    runModelJob(invocation, {options.method(model),
                             blamingUsage([&] { return measureJob(rolePrompts(), options); }),
                             endpoint,
                             {},
                             options.assistants});
}

} // namespace

Command measureCommand()
{
    return {
        "measure",
        "STUDY",
        Tr::tr("Score the candidates by one of the published measures of a good question."),
        "pilot.secondturn --name expected-gain",
        QList<QCommandLineOption>{
            {"name", Tr::tr("One of %1.").arg(idsOf<QuestionMeasure>().join(", ")), "NAME"},
            {"as", Tr::tr("Store the scores under this name, to keep them beside an earlier run's."),
             "SCORE"},
            {"system", Tr::tr("Only this system's candidates."), "NAME"},
            {"weights",
             Tr::tr(
                 "For multi-turn-reward: the weights of success and interactivity, and the cost of a thousand tokens (1,1,0.5)."),
             "S,I,T"},
            {"embeddings-model",
             Tr::tr("For tool-evaluator: match questions by this model's embeddings, in place of the judge."),
             "M"},
            {"embeddings-url", Tr::tr("That model's server, if it is not the one of --url."), "BASE"},
            {"threshold", Tr::tr("The lowest cosine similarity at which two questions match."), "C"}} +
            assistantOptions() + jobOptions(),
        runMeasure};
}

} // namespace secondturn
