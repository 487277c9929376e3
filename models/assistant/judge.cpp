#include "models/assistant/conversation.h"
#include "models/assistant/form.h"
#include "models/assistant/modeljob.h"
#include "models/common/tr.h"
#include "models/protocol/finalanswer.h"
#include "models/protocol/ranking.h"
#include "models/protocol/taskplan.h"
#include "models/protocol/tasksession.h"
#include "models/study/revisions.h"

namespace secondturn {

namespace {

/** The task's recorded conversations, in the file's order; empty if a question has none but a gold answer. */
std::optional<Judgment> unjudged(const Query& query, const Task& task)
{
    Judgment judgment{.intent = task.intent};
    for (const Candidate& candidate : query.candidates) {
        if (!std::ranges::binary_search(task.candidates, candidate.key))
            continue;
        Play& play = judgment.plays.emplace_back(Play{candidate.key});
        const FollowUp* followUp = followUpFor(query, candidate, task.intent);
        if (!asks(candidate.kind) && !(followUp && continuesFirstResponse(followUp->turns.front())))
            continue;
        if (!followUp || followUp->source == AnswerSource::Gold) {
            play.unanswerable = std::ranges::any_of(candidate.followUps, [&](const FollowUp& each) {
                return each.intent == task.intent && each.isAbstention();
            });
            if (!play.unanswerable)
                return std::nullopt;
            continue;
        }
        if (followUp->leaked)
            judgment.flag = QT_TRANSLATE_NOOP("Presets", "A recorded reply gives the answer away");
        for (const Exchange& exchange : followUp->turns) {
            if (exchange.hasAnswer())
                play.turns.push_back(turnOf(exchange, AnswerSource::Recorded, followUp->model));
        }
    }
    return judgment;
}

/** By ids, since a task's place changes as rounds are frozen. */
QString taskName(const Query& query, const Task& task)
{
    QStringList ids;
    for (const Key candidate : task.candidates)
        ids << query.candidate(candidate)->id;
    return Tr::tr("intent %1, candidates %2")
        .arg(task.intent ? query.intent(task.intent)->id : "–", ids.join(' '));
}

QString openingText(const Query& query, const Play& play)
{
    const Candidate& candidate = *query.candidate(play.candidate);
    return withCalls(candidate.text, candidate.toolCalls);
}

/** What the assistant said and called. A tool's result may hold a gold answer that the user never got. */
QString endingText(const Turn& turn)
{
    std::vector<Message> side = sideOf(turn);
    std::erase_if(side, [](const Message& message) { return message.role != "assistant"; });
    return sideAsText(side);
}

/** Solved where the last answer holds a gold one. Of two that ended alike, the one with fewer turns wins. */
void judgeByGold(const Query& query, Judgment& judgment)
{
    constexpr int failedPlace = 1000;
    for (Play& play : judgment.plays) {
        const QString ending = play.turns.empty() ? openingText(query, play) : endingText(play.turns.back());
        const bool stillAsks = play.unanswerable || (!play.turns.empty() && asksAgain(play.turns.back()));
        const bool solved = !stillAsks && containsAnswer(ending, query.intent(judgment.intent)->answers);
        play.outcome = solved ? Outcome::Solved : Outcome::Failed;
        judgment.ranks[play.candidate] = solved ? static_cast<int>(play.turns.size()) : failedPlace;
    }
}

struct Verdicts {
    std::map<Key, Outcome> outcomes;
    Ranks ranks;
    bool hadTemperature = true;
};

Verdicts askJudge(const QString& pattern, const Query& query, const Intent* intent,
                  const std::vector<Play>& plays, const Ask& ask)
{
    Form form;
    QStringList conversations;
    for (size_t i = 0; i < plays.size(); ++i) {
        form.choice("outcome_" + cardLetter(i), idsOf<Outcome>())
            .number("place_" + cardLetter(i), 1, static_cast<int>(plays.size()));
        const std::vector<Message> messages =
            dialogueOf(*query.candidate(plays[i].candidate), plays[i].turns);
        conversations << "Conversation " + cardLetter(i) + '\n' + transcriptOf(messages) +
                             (plays[i].unanswerable ? "\n(The user couldn't answer this.)" : "");
    }
    ChatRequest request = form.request(filled(
        pattern,
        {{"dialogue", transcriptOf(instructedPrompt(query, {}))},
         {"intent", intent ? intent->goal : query.text},
         {"answers", intent && !intent->answers.isEmpty() ? intent->answers.join("; ") : "(not known)"},
         {"conversations", conversations.join("\n\n")}}));
    request.temperature = 0;
    const ChatReply reply = ask(request);
    const std::map<QString, QString> said = form.read(reply);
    Verdicts verdicts{.hadTemperature = reply.temperature.has_value()};
    for (size_t i = 0; i < plays.size(); ++i) {
        verdicts.outcomes[plays[i].candidate] = *fromId<Outcome>(said.at("outcome_" + cardLetter(i)));
        verdicts.ranks[plays[i].candidate] = said.at("place_" + cardLetter(i)).toInt();
    }
    return verdicts;
}

/** Asks in both orders, so that a taste for a position cancels out. */
void judgeByModel(const QString& pattern, const Query& query, Judgment& judgment, const Ask& ask)
{
    std::vector<Play>& plays = judgment.plays;
    const Intent* intent = query.intent(judgment.intent);
    const Verdicts forwards = askJudge(pattern, query, intent, plays, ask);
    const Verdicts backwards =
        plays.size() == 1 ? forwards : askJudge(pattern, query, intent, {plays.rbegin(), plays.rend()}, ask);
    if (!forwards.hadTemperature || !backwards.hadTemperature)
        judgment.note =
            Tr::tr("Judged at the model's own temperature, since the server refuses a temperature of 0.");
    for (Play& play : plays) {
        const Key key = play.candidate;
        const Outcome one = forwards.outcomes.at(key);
        const Outcome other = backwards.outcomes.at(key);
        if (one == other || one == Outcome::Partly ||
            other == Outcome::Partly) // solved and failed together say nothing
            play.outcome = one == other ? one : Outcome::Partly;
        judgment.ranks[key] = 0;
        for (const Play& rival : plays)
            judgment.ranks[key] -= *compareRanks(forwards.ranks, key, rival.candidate) +
                                   *compareRanks(backwards.ranks, key, rival.candidate);
    }
}

using Judge = std::function<void(const Query&, Judgment&, const Ask&)>;

Planner judgePlanner(const QString& annotator, bool byGold, const Judge& judge)
{
    return [=](const LabelledQuery& labelled, const StudySetup& setup) {
        const Query& query = labelled.query;
        std::vector<WorkItem> items;

        Protocol protocol = setup.protocol;
        protocol.rolePlay = true; // a judge reads recorded dialogues, whatever people are asked to do
        for (const Task& task : plannedTasks(labelled, protocol)) {
            if (task.candidates.empty() || currentJudgment(labelled, annotator, task))
                continue;
            WorkItem& item = items.emplace_back(WorkItem{taskName(query, task)});
            const std::optional<Judgment> blank = unjudged(query, task);
            if (!blank)
                item.needs = Tr::tr("a real follow-up for each question (simulate the user to get one)");
            else if (byGold && (!task.intent || query.intent(task.intent)->answers.isEmpty()))
                item.needs = Tr::tr("gold answers, or a model as the judge");
            if (!item.needs.isEmpty())
                continue;
            item.requests = byGold ? 0 : std::min(2, static_cast<int>(task.candidates.size()));
            item.run = [=, &query](const Ask& ask) {
                Judgment judgment = *blank;
                judgment.revision = Revision::now();
                judgment.annotator = {annotator, AnnotatorKind::Model};
                judge(query, judgment, ask);
                judgment.ranks = task.candidates.size() > 1 ? withoutGaps(judgment.ranks) : Ranks();
                ItemResult result;
                result.additions.rounds = {task.candidates}; // so that people get the same tasks
                result.additions.judgments = {judgment};
                return result;
            };
        }
        return items;
    };
}

} // namespace

ModelJob goldJudgeJob(const QString& annotator)
{
    return {judgePlanner(annotator, true, [](const Query& query, Judgment& judgment, const Ask&) {
        judgeByGold(query, judgment);
    })};
}

ModelJob modelJudgeJob(const RolePrompts& prompts, const QString& annotator)
{
    return {judgePlanner(annotator, false, [prompts](const Query& query, Judgment& judgment, const Ask& ask) {
        judgeByModel(prompts.at("judge"), query, judgment, ask);
    })};
}

} // namespace secondturn
