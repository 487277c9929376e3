#include "app/commands/joboptions.h"

#include "storage/assistant/access.h"
#include "storage/assistant/apikey.h"
#include "storage/assistant/jobsummary.h"
#include "storage/assistant/providers.h"
#include "storage/search/knownnames.h"
#include "storage/tables/annotatorstore.h"
#include "storage/tables/setupstore.h"

#include <QEventLoop>
#include <QRegularExpression>

namespace secondturn {

QList<QCommandLineOption> jobOptions()
{
    return {
        {"url",
         Tr::tr(
             "The server's base address, such as http://localhost:11434/v1. Its key is taken from SECONDTURN_API_KEY."),
         "BASE"},
        {"model", Tr::tr("The model's name on that server."), "M"},
        {"temperature",
         Tr::tr("The temperature, from 0 to 2 (0.7 by default). Judging and estimating gains always use 0."),
         "T"},
        {"max-tokens",
         Tr::tr(
             "The longest answer, with any reasoning. By default 1024, and more for a model that reasons."),
         "N"},
        {"token-limit-field",
         Tr::tr("Which name to try first for the token limit: max_tokens or max_completion_tokens."), "NAME"},
        {"no-stream", Tr::tr("Ask for each answer whole, and not as a stream.")},
        {"timeout",
         Tr::tr(
             "How many seconds the server may stay silent (120 by default). A whole request may take five times as long."),
         "SECONDS"},
        {"concurrency", Tr::tr("How many requests to send at a time (4 by default)."), "N"},
        filterOption(),
        {"limit", Tr::tr("Stop after this many queries."), "N"},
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

std::optional<Endpoint> readEndpointIfAny(const Invocation& invocation)
{
    return invocation.isSet("url") || invocation.isSet("model") ? std::optional(readEndpoint(invocation))
                                                                : std::nullopt;
}

QString readOnlySystem(const Invocation& invocation)
{
    const QString system = invocation.value("system").trimmed();
    if (!system.isEmpty())
        requireKnownSystem(*invocation.study(Study::Access::Read), system);
    return system;
}

QList<QCommandLineOption> assistantOptions()
{
    return {
        {"assistant",
         Tr::tr(
             "The model that continues one system's dialogues, as SYSTEM=MODEL, or SYSTEM=MODEL@BASE on another server. Repeat it for each system."),
         "SYSTEM=MODEL"},
        {"assistant-model", Tr::tr("Another model of the server, to continue all other systems."), "M"}};
}

Assistants readAssistants(const Invocation& invocation, const Endpoint& endpoint)
{
    static const QRegularExpression form("^(.+?)=(.+?)(?:@(https?://.*))?$",
                                         QRegularExpression::CaseInsensitiveOption);
    const std::shared_ptr<Study> study = invocation.study(Study::Access::Read);
    Assistants assistants =
        invocation.isSet("assistant-model") ? Assistants() : Assistants::of(readSetup(*study));
    assistants.model = invocation.value("assistant-model");
    QStringList typed{endpoint.address};
    for (const QString& given : invocation.values("assistant")) {
        const QRegularExpressionMatch parts = form.match(given);
        if (!parts.hasMatch())
            throw UsageError(
                Tr::tr("--assistant takes SYSTEM=MODEL or SYSTEM=MODEL@BASE, not “%1”.").arg(given));
        const QString system = parts.captured(1).trimmed();
        requireKnownSystem(*study, system);
        Endpoint& own = assistants.own[system];
        const QString instructions = own.instructions;
        own = endpoint;
        own.instructions = instructions;
        own.model = parts.captured(2).trimmed();
        if (parts.hasCaptured(3))
            own.address = blamingUsage([&] { return checkedAddress(parts.captured(3)); });
        own.dialect = presetDialect(own.address, own.model);
        own.dialect.streams = endpoint.dialect.streams;
        typed << own.address;
    }
    if (const QString only = invocation.value("system"); !only.isEmpty())
        std::erase_if(assistants.own, [&](const auto& each) { return each.first != only; });
    for (const auto& [system, own] : assistants.own) {
        if (!typed.contains(own.address) && !isApproved(own.address))
            throw Error(
                Tr::tr(
                    "The study is set to continue the system “%1” with %2 at %3, but this computer has not approved that address. Approve it under Study ▸ Models, or name a model with --assistant.")
                    .arg(system, own.model, own.address));
    }
    return assistants;
}

QString furtherKeyFor(const Invocation& invocation, const QString& address, const Endpoint& endpoint)
{
    if (address == endpoint.address)
        return keyFor(invocation, endpoint);
    QEventLoop waiting;
    std::optional<QString> key;
    std::optional<ChatError> failure;
    withKey(
        address, &waiting,
        [&](const QString& found) {
            key = found;
            waiting.quit();
        },
        [&](const ChatError& error) {
            failure = error;
            waiting.quit();
        });
    if (!key && !failure)
        waiting.exec();
    if (failure)
        throw Error(Tr::tr("%1: %2").arg(address, messageOf(*failure)));
    return *key;
}

void runModelJob(const Invocation& invocation, const JobOrder& order)
{
    const Filter filter = readFilter(invocation);
    const int limit = invocation.integer("limit", 1, std::numeric_limits<int>::max());
    const int concurrency = invocation.integer("concurrency", 1, 4, mostConcurrency);
    const bool isDry = invocation.isSet("dry-run");
    const std::shared_ptr<Study> study = invocation.study(isDry ? Study::Access::Read : Study::Access::Write);
    if (!order.annotator.isEmpty())
        requireKind(*study, {order.annotator, AnnotatorKind::Model});
    const JobControl control = invocation.console.progress(Tr::tr("Working"));
    JobPlan plan = planJob(*study, order.job, filter, limit, control);
    plan.name = order.name;
    const QStringList planned = QStringList{describe(plan)} + describe(order.assistants);
    if (isDry)
        return invocation.answer(summaryJson(plan, {}), planned);

    invocation.console.warn(planned);
    std::optional<ChatClient> client;
    if (order.endpoint)
        client.emplace(*order.endpoint, keyFor(invocation, *order.endpoint));
    OwnClients own;
    for (const auto& [system, endpoint] : order.assistants.own)
        own[system] = std::make_shared<ChatClient>(
            endpoint, furtherKeyFor(invocation, endpoint.address, *order.endpoint));
    const JobReport report =
        runJob(*study, order.job, plan, client ? &*client : nullptr, concurrency, control, own);
    invocation.answer(summaryJson(plan, report), describe(report));
    if (!report.succeeded())
        throw ReportedFailure(report.stopped.isEmpty() ? Tr::tr("%Ln item(s) failed.", nullptr,
                                                                static_cast<int>(report.failures.size()))
                                                       : report.stopped);
}

} // namespace secondturn
