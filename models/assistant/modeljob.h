#pragma once

#include "models/assistant/chat.h"
#include "models/assistant/endpoint.h"
#include "models/study/join.h"
#include "models/study/setup.h"

#include <functional>

namespace secondturn {

/** Throws ChatError. */
using Ask = std::function<ChatReply(const ChatRequest&)>;

/** What one item adds to its query, all or nothing. */
struct ItemResult {
    Additions additions;
    OpaqueJson meta;
};

struct WorkItem {
    QString name;                              // unique within its query; empty where a query has only one
    int requests = 0;                          // at most
    std::function<ItemResult(const Ask&)> run; // empty while it waits
    QString needs;                             // for this
};

/** Lists what a query still lacks, which is all that resuming takes. The items point into both arguments. */
using Planner = std::function<std::vector<WorkItem>(const LabelledQuery&, const StudySetup&)>;

/** Each stage runs over all the queries before the next begins. */
using ModelJob = std::vector<Planner>;

/** A pipeline of prompts that makes a candidate. docs/models.md describes its file. */
struct Strategy {
    struct Step {
        QString name;   // under which later steps know its result; empty for one that gives the candidate
        QString prompt; // a message about the dialogue, or else
        QString instructions; // a system prompt for the dialogue itself
        QStringList choices;
        std::map<QString, QString> when;
        std::optional<Kind> kind;
    };

    QString id;
    QString about;
    std::vector<Step> steps;
};

/** The prompts of the other parts that a model plays. */
struct RolePrompts {
    QString intents;
    QString sample;
    QString user;
    QString belief;
    QString judge;
};

ModelJob generateJob(const Strategy& strategy, const QString& system, const Endpoint& endpoint);
ModelJob intentsJob(const RolePrompts& prompts, int count);
ModelJob samplesJob(const RolePrompts& prompts, int count);

struct SimulationOptions {
    QString system;         // only its candidates; empty for all
    QString assistantModel; // in place of the endpoint's, for the final answers
    QString instructions;
    bool estimatesGain = true;
};
ModelJob simulateJob(const RolePrompts& prompts, const SimulationOptions& options);

inline const QString goldJudgeName = QStringLiteral("gold-match");
ModelJob goldJudgeJob(const QString& annotator);
ModelJob modelJudgeJob(const RolePrompts& prompts, const QString& annotator);

} // namespace secondturn
