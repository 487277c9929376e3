#include "models/team/blinding.h"

#include "models/common/containers.h"
#include "models/common/random.h"
#include "models/protocol/finalanswer.h"
#include "models/study/writtenresponses.h"

namespace secondturn {

namespace {

/** It says only that there was one. */
QString hiddenModel(const QString& model)
{
    return model.isEmpty() ? QString() : QStringLiteral("model");
}

} // namespace

QString packedId(const QString& secret, const QString& dataset, const QString& id)
{
    return contentId("q-", {secret, dataset, id});
}

std::vector<ToolCall> withoutIds(std::vector<ToolCall> calls)
{
    for (ToolCall& call : calls)
        call.id.clear();
    return calls;
}

std::vector<Message> withoutIds(std::vector<Message> messages)
{
    for (Message& message : messages) {
        message.toolCalls = withoutIds(message.toolCalls);
        message.toolCallId.clear();
    }
    return messages;
}

Judgment withoutModels(Judgment judgment)
{
    judgment.meta = {};
    for (Play& play : judgment.plays) {
        for (Turn& turn : play.turns) {
            turn.model = hiddenModel(turn.model);
            turn.messages = withoutIds(turn.messages);
            turn.request = {};
        }
    }
    return judgment;
}

QString Blinding::aliasOf(const QString& system) const
{
    return contentId("system-", {m_secret, m_annotator, system});
}

Candidate Blinding::blinded(const Query& query, const Candidate& candidate,
                            const std::set<std::optional<Key>>& intents)
{
    m_systems.insert(candidate.system);
    Candidate copy{.key = candidate.key,
                   .id = QString::number(candidate.key),
                   .system = aliasOf(candidate.system),
                   .kind = candidate.kind,
                   .text = candidate.text,
                   .toolCalls = withoutIds(candidate.toolCalls)};
    if (isWrittenResponse(candidate)) // so that nobody is asked to better it
        copy.id.prepend(writtenResponsePrefix);
    for (const std::optional<Key> intent : intents) {
        const FollowUp* followUp = followUpFor(query, candidate, intent);
        const std::optional<Turn> opening = recordedOpening(query, {query.key, intent}, candidate);
        if (!followUp && !opening)
            continue;
        FollowUp kept = followUp ? FollowUp{followUp->intent, followUp->turns, followUp->source, false,
                                            hiddenModel(followUp->model)}
                                 : FollowUp{intent, {{{}, opening->answer, opening->messages}}};
        for (Exchange& exchange : kept.turns)
            exchange.messages = withoutIds(exchange.messages);
        if (!contains(copy.followUps, kept))
            copy.followUps.push_back(kept);
    }
    return copy;
}

// Fields are copied one by one, so that any added later stay out until someone decides otherwise.
LabelledQuery Blinding::queryFor(const LabelledQuery& labelled, const std::vector<Task>& tasks)
{
    const Query& query = labelled.query;
    LabelledQuery copy{{.dataset = defaultDataset,
                        .id = packedId(m_secret, query.dataset, query.id),
                        .text = query.text,
                        .context = query.context,
                        .history = query.history,
                        .tools = query.tools}};
    std::set<std::optional<Key>> intents;
    std::set<Key> candidates; // in the order of their random keys, since the file's order gives systems away
    for (const Task& task : tasks) {
        intents.insert(task.intent);
        candidates.insert(task.candidates.begin(), task.candidates.end());
        if (!task.candidates.empty() && !contains(copy.rounds, task.candidates))
            copy.rounds.push_back(task.candidates);
        if (const KnownAnswer* known = findBy(labelled.knownAnswers, &KnownAnswer::task, task);
            known && known->purpose == Purpose::Practice) {
            copy.knownAnswers.push_back(*known);
            copy.knownAnswers.back().author.clear();
        }
    }
    for (const FirstLook& look : labelled.firstLooks) {
        if (look.annotator.name != m_annotator)
            continue;
        copy.firstLooks.push_back(look);
        candidates.insert(look.shown.begin(), look.shown.end());
        for (const auto& [candidate, rank] : look.ranks)
            candidates.insert(candidate);
    }
    for (const Judgment& judgment : labelled.judgments) {
        if (judgment.annotator.name != m_annotator || judgment.adjudication)
            continue;
        copy.judgments.push_back(withoutModels(judgment));
        intents.insert(judgment.intent);
        for (const Play& play : judgment.plays)
            candidates.insert(play.candidate);
    }
    for (const Intent& intent : query.intents) {
        if (!intents.contains(intent.key))
            continue;
        const QString author = intent.author.isEmpty() || intent.author == m_annotator ? intent.author
                               : intent.author.startsWith(modelAuthorPrefix)           ? modelAuthorPrefix
                                                                                       : QStringLiteral("?");
        copy.query.intents.push_back(
            {intent.key, QString::number(intent.key), intent.goal, intent.answers, 1, author});
    }
    for (const Key key : candidates)
        copy.query.candidates.push_back(blinded(query, *query.candidate(key), intents));
    return copy;
}

StudySetup Blinding::setupFor(const StudySetup& setup) const
{
    StudySetup copy{.guidelines = setup.guidelines,
                    .protocol = setup.protocol,
                    .taxonomy = setup.taxonomy,
                    .rubric = setup.rubric,
                    .questions = setup.questions};
    copy.protocol.orderScore.clear(); // its name may be a model's
    for (const QString& system : m_systems) {
        const Endpoint* endpoint = setup.endpointFor(system);
        if (!endpoint)
            continue;
        Endpoint renamed = *endpoint;
        renamed.id = contentId("endpoint-", {m_secret, m_annotator, endpoint->id});
        copy.continuers[aliasOf(system)] = renamed.id;
        if (!contains(copy.endpoints, renamed))
            copy.endpoints.push_back(renamed);
    }
    std::ranges::sort(copy.endpoints, {}, &Endpoint::id);
    return copy;
}

} // namespace secondturn
