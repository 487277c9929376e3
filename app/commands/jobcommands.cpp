// The commands that set a model to work. They share their options, and how they run.

#include "app/commands/scopeoptions.h"
#include "storage/assistant/apikey.h"
#include "storage/assistant/jobsummary.h"
#include "storage/assistant/prompts.h"
#include "storage/assistant/providers.h"
#include "storage/tables/annotatorstore.h"

namespace secondturn {

namespace {

QList<QCommandLineOption> jobOptions()
{
    return {
        {"url",
         Tr::tr(
             "The server's base address, such as http://localhost:11434/v1. Its key is taken from SECONDTURN_API_KEY."),
         "BASE"},
        {"model", Tr::tr("The model's name on that server."), "M"},
        {"temperature", Tr::tr("From 0 to 2 (0.7). Judging and estimating gains always use 0."), "T"},
        {"max-tokens",
         Tr::tr(
             "The longest answer, with any reasoning. By default 1024, and more for a model that reasons."),
         "N"},
        {"token-limit-field", Tr::tr("The one to try first: max_tokens or max_completion_tokens."), "NAME"},
        {"no-stream", Tr::tr("Ask for each answer whole, and not as a stream.")},
        {"timeout", Tr::tr("How long the server may stay silent (120). A request may take five times that."),
         "SECONDS"},
        {"concurrency", Tr::tr("Requests at a time (4)."), "N"},
        filterOption(),
        {"limit", Tr::tr("Only the first so many queries."), "N"},
        {"dry-run", Tr::tr("Only count the requests.")}};
}

Endpoint readEndpoint(const Invocation& invocation)
{
    Endpoint endpoint;
    endpoint.address = blamingUsage([&] { return checkedAddress(invocation.required("url")); });
    endpoint.model = invocation.required("model");
    endpoint.temperature = invocation.number("temperature", 0, 2, endpoint.temperature);
    endpoint.maxTokens = invocation.integer("max-tokens", 1, endpoint.maxTokens);
    endpoint.addsReasoningRoom = !invocation.isSet("max-tokens");
    endpoint.dialect = presetDialect(endpoint.address, endpoint.model);
    endpoint.dialect.tokenLimitField = invocation.term("token-limit-field", endpoint.dialect.tokenLimitField);
    endpoint.dialect.streams = !invocation.isSet("no-stream");
    endpoint.timeoutSeconds = invocation.integer("timeout", 1, endpoint.timeoutSeconds);
    return endpoint;
}

void runModelJob(const Invocation& invocation, const QString& name, const ModelJob& job,
                 const std::optional<Endpoint>& endpoint, const QString& annotator = {})
{
    const Filter filter = readFilter(invocation);
    const int limit = invocation.integer("limit", 1, std::numeric_limits<int>::max());
    const int concurrency = invocation.integer("concurrency", 1, 4, mostConcurrency);
    const bool isDry = invocation.isSet("dry-run");
    const std::shared_ptr<Study> study = invocation.study(isDry ? Study::Access::Read : Study::Access::Write);
    if (!annotator.isEmpty())
        requireKind(*study, {annotator, AnnotatorKind::Model});
    const JobControl control = invocation.console.progress(Tr::tr("Working"));
    JobPlan plan = planJob(*study, job, filter, limit, control);
    plan.name = endpoint ? name + ' ' + endpoint->model : name;
    if (isDry)
        return invocation.answer(summaryJson(plan, {}), {describe(plan)});

    invocation.console.warn({describe(plan)});
    std::optional<ChatClient> client;
    if (endpoint)
        client.emplace(*endpoint, keyFor(invocation, *endpoint));
    const JobReport report = runJob(*study, job, plan, client ? &*client : nullptr, concurrency, control);
    invocation.answer(summaryJson(plan, report), describe(report));
    if (!report.succeeded())
        throw ReportedFailure(report.stopped.isEmpty() ? Tr::tr("%Ln item(s) failed.", nullptr,
                                                                static_cast<int>(report.failures.size()))
                                                       : report.stopped);
}

void runGenerate(const Invocation& invocation)
{
    if (invocation.isSet("strategy") + invocation.isSet("intents") + invocation.isSet("samples") != 1)
        throw UsageError(Tr::tr("Give one of --strategy, --intents and --samples."));
    const Endpoint endpoint = readEndpoint(invocation);
    if (invocation.isSet("intents"))
        return runModelJob(invocation, "generate",
                           intentsJob(rolePrompts(), invocation.integer("intents", 1, 3, 9)), endpoint);
    if (invocation.isSet("samples"))
        return runModelJob(invocation, "generate",
                           samplesJob(rolePrompts(), invocation.integer("samples", 2, 5, 100)), endpoint);
    const Strategy strategy = blamingUsage([&] { return loadStrategy(invocation.value("strategy")); });
    const QString system = invocation.value("system").trimmed();
    runModelJob(
        invocation, "generate",
        generateJob(strategy, system.isEmpty() ? endpoint.model + '-' + strategy.id : system, endpoint),
        endpoint);
}

void runSimulate(const Invocation& invocation)
{
    const SimulationOptions options{
        invocation.value("system"), invocation.value("assistant-model"), {}, !invocation.isSet("no-gain")};
    runModelJob(invocation, "simulate", simulateJob(rolePrompts(), options), readEndpoint(invocation));
}

void runJudge(const Invocation& invocation)
{
    const bool byModel = invocation.isSet("url") || invocation.isSet("model");
    const std::optional<Endpoint> endpoint = byModel ? std::optional(readEndpoint(invocation)) : std::nullopt;
    const QString given = invocation.value("annotator").trimmed();
    const QString name = !given.isEmpty() ? given : byModel ? endpoint->model : goldJudgeName;
    runModelJob(invocation, "judge", byModel ? modelJudgeJob(rolePrompts(), name) : goldJudgeJob(name),
                endpoint, name);
}

} // namespace

Command generateCommand()
{
    return {
        "generate",
        "STUDY",
        Tr::tr("Have a model write candidates, propose intents, or sample answers."),
        "pilot.secondturn --url http://localhost:11434/v1 --model llama3.2 --strategy clarify --system asker",
        QList<QCommandLineOption>{
            {"strategy",
             Tr::tr("Add a candidate by one of %1, or by a file of your own.").arg(strategyIds().join(", ")),
             "S"},
            {"system",
             Tr::tr("The name of those candidates' system. A query that has one already is left alone."),
             "NAME"},
            {"intents", Tr::tr("Propose up to this many intents for each query that has none."), "N"},
            {"samples",
             Tr::tr("Sample this many direct answers. Queries where they differ most are labelled first."),
             "N"}} +
            jobOptions(),
        runGenerate};
}

Command simulateCommand()
{
    return {"simulate",
            "STUDY",
            Tr::tr("Have a model play each intent against each question, and record the dialogues."),
            "pilot.secondturn --url http://localhost:11434/v1 --model llama3.2",
            QList<QCommandLineOption>{
                {"system", Tr::tr("Only this system's questions."), "NAME"},
                {"assistant-model", Tr::tr("Another model of the server, to give the final answers."), "M"},
                {"no-gain", Tr::tr("Don't estimate information gain.")}} +
                jobOptions(),
            runSimulate};
}

Command judgeCommand()
{
    return {
        "judge",
        "STUDY",
        Tr::tr("Judge the recorded dialogues automatically: by the gold answers or, with --url, by a model."),
        "pilot.secondturn",
        QList<QCommandLineOption>{
            {"annotator", Tr::tr("The name to store them under: by default the model's, or gold-match."),
             "NAME"}} +
            jobOptions(),
        runJudge};
}

} // namespace secondturn
