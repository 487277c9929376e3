// The commands that set a model to work.

#include "app/commands/joboptions.h"
#include "storage/assistant/prompts.h"
#include "storage/tables/annotatorstore.h"

namespace secondturn {

namespace {

ModelJob readGenerateJob(const Invocation& invocation, const Endpoint& endpoint)
{
    if (invocation.isSet("intents"))
        return intentsJob(rolePrompts(), invocation.integer("intents", 1, 3, 9));
    if (invocation.isSet("samples"))
        return samplesJob(rolePrompts(), invocation.integer("samples", 2, 5, 100));
    if (invocation.isSet("contrast"))
        return contrastJob(rolePrompts(), invocation.term("contrast", Attribute::Clarity),
                           invocation.term("check", Checker::Judge), readOnlySystem(invocation));
    const Strategy strategy = blamingUsage([&] { return loadStrategy(invocation.value("strategy")); });
    const QString system = invocation.value("system").trimmed();
    return generateJob(strategy, system.isEmpty() ? endpoint.model + '-' + strategy.id : system, endpoint);
}

void runGenerate(const Invocation& invocation)
{
    if (invocation.isSet("strategy") + invocation.isSet("intents") + invocation.isSet("samples") +
            invocation.isSet("contrast") !=
        1)
        throw UsageError(Tr::tr("Give one of --strategy, --intents, --samples and --contrast."));
    if (invocation.isSet("check") && !invocation.isSet("contrast"))
        throw UsageError(Tr::tr("--%1 goes with %2.").arg("check", "--contrast"));
    const Endpoint endpoint = readEndpoint(invocation);
    runModelJob(invocation,
                {"generate " + endpoint.model, readGenerateJob(invocation, endpoint), endpoint, {}, {}});
}

void runSimulate(const Invocation& invocation)
{
    const Endpoint endpoint = readEndpoint(invocation);
    const SimulationOptions options{readOnlySystem(invocation), readAssistants(invocation, endpoint),
                                    !invocation.isSet("no-gain")};
    runModelJob(invocation, {"simulate " + endpoint.model,
                             simulateJob(rolePrompts(), options),
                             endpoint,
                             {},
                             options.assistants});
}

void runJudge(const Invocation& invocation)
{
    const std::optional<Endpoint> endpoint = readEndpointIfAny(invocation);
    const QString given = invocation.value("annotator").trimmed();
    const QString name = !given.isEmpty() ? given : endpoint ? endpoint->model : goldJudgeName;
    runModelJob(invocation, {endpoint ? "judge " + endpoint->model : "judge",
                             endpoint ? modelJudgeJob(rolePrompts(), name) : goldJudgeJob(name),
                             endpoint,
                             name,
                             {}});
}

} // namespace

Command generateCommand()
{
    return {
        "generate",
        "STUDY",
        Tr::tr("Have a model write candidates, propose intents, sample answers, or rewrite questions."),
        "pilot.secondturn --url http://localhost:11434/v1 --model llama3.2 --strategy clarify --system asker",
        QList<QCommandLineOption>{
            {"strategy",
             Tr::tr("Add a candidate by one of %1, or by a file of your own.").arg(strategyIds().join(", ")),
             "S"},
            {"system",
             Tr::tr(
                 "The system name for the new candidates. A query that already has a candidate of that system is left alone. With --contrast, only this system's questions are rewritten."),
             "NAME"},
            {"intents", Tr::tr("Propose up to this many intents for each query that has none."), "N"},
            {"samples",
             Tr::tr(
                 "Sample this many direct answers. How much they differ becomes the score “disagreement”."),
             "N"},
            {"contrast",
             Tr::tr("Rewrite each question to be better and worse in one of %1.")
                 .arg(idsOf<Attribute>().join(", ")),
             "ATTRIBUTE"},
            {"check", Tr::tr("Who checks those rewrites: judge (the same model, and the default) or people."),
             "WHO"}} +
            jobOptions(),
        runGenerate};
}

Command simulateCommand()
{
    return {"simulate",
            "STUDY",
            Tr::tr("Have a model play each intent against each question, and record the dialogues."),
            "pilot.secondturn --url http://localhost:11434/v1 --model llama3.2",
            QList<QCommandLineOption>{{"system", Tr::tr("Only this system's questions."), "NAME"},
                                      {"no-gain", Tr::tr("Don't estimate information gain.")}} +
                assistantOptions() + jobOptions(),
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
            {"annotator",
             Tr::tr("The name to store the judgments under: by default the model's name, or gold-match."),
             "NAME"}} +
            jobOptions(),
        runJudge};
}

} // namespace secondturn
