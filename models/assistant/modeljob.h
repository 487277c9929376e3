#pragma once

#include "models/assistant/assistants.h"
#include "models/study/join.h"
#include "models/study/rewrites.h"

#include <functional>

namespace secondturn {

/** Throws ChatError. */
using Ask = std::function<ChatReply(const ChatRequest&)>;

/** What one item adds to its query, all or nothing. */
struct ItemResult {
    Additions additions;
    OpaqueJson meta;
    QString notice; // for the report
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

/** A pipeline of prompts that makes a candidate. docs/reference/model-servers.md describes its file. */
struct Strategy {
    struct Step {
        QString name;   // under which later steps know its result; empty for one that gives the candidate
        QString prompt; // a message about the dialogue, or else
        QString instructions; // a system prompt for the dialogue itself
        QStringList choices;
        std::map<QString, QString> when;
        std::optional<Kind> kind;
        bool lasts = false; // its instructions hold for the rest of a simulated dialogue too
    };

    QString id;
    QString about;
    std::vector<Step> steps;
};

/** The prompts of the other parts that a model plays, by the names of their files. */
using RolePrompts = std::map<QString, QString>;

ModelJob generateJob(const Strategy& strategy, const QString& system, const Endpoint& endpoint);
ModelJob intentsJob(const RolePrompts& prompts, int count);
ModelJob samplesJob(const RolePrompts& prompts, int count);

struct SimulationOptions {
    QString system; // only its candidates; empty for all
    Assistants assistants;
    bool estimatesGain = true;
};
ModelJob simulateJob(const RolePrompts& prompts, const SimulationOptions& options);

/** The reply of a user who has `intent`, to the last question of `dialogue`. It is empty if they can't
 * answer. */
ChatReply simulatedReply(const RolePrompts& prompts, const Intent& intent, const QString& dialogue,
                         const Ask& ask);

/** Rewrites each question of `system`, or of all systems if that is empty. */
ModelJob contrastJob(const RolePrompts& prompts, Attribute attribute, Checker checker, const QString& system);

inline const QString goldJudgeName = QStringLiteral("gold-match");
ModelJob goldJudgeJob(const QString& annotator);
ModelJob modelJudgeJob(const RolePrompts& prompts, const QString& annotator);

} // namespace secondturn
