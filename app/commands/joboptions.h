#pragma once

#include "app/commands/scopeoptions.h"
#include "models/assistant/modeljob.h"

namespace secondturn {

// What the commands that run a job share: their options, and how they run.

QList<QCommandLineOption> jobOptions();
Endpoint readEndpoint(const Invocation& invocation);
/** Empty if neither --url nor --model is given. */
std::optional<Endpoint> readEndpointIfAny(const Invocation& invocation);

/** The only system to work on, which the study must have; empty for all. */
QString readOnlySystem(const Invocation& invocation);

QList<QCommandLineOption> assistantOptions();
/** The study's choices, and over them the options'. Throws Error for an address that only the study vouches
 * for. */
Assistants readAssistants(const Invocation& invocation, const Endpoint& endpoint);

/** The key of a further address, which never gets the one that is meant for --url. */
QString furtherKeyFor(const Invocation& invocation, const QString& address, const Endpoint& endpoint);

struct JobOrder {
    QString name; // for the history
    ModelJob job;
    std::optional<Endpoint> endpoint;
    QString annotator;
    Assistants assistants;
};

void runModelJob(const Invocation& invocation, const JobOrder& order);

} // namespace secondturn
