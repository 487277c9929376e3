#include "models/protocol/tasksession.h"

#include "models/assistant/conversation.h"
#include "models/common/containers.h"
#include "models/common/random.h"
#include "models/common/tr.h"
#include "models/common/unicode.h"
#include "models/protocol/finalanswer.h"
#include "models/protocol/ranking.h"
#include "models/protocol/taskplan.h"
#include "models/study/revisions.h"
#include "models/study/sides.h"
#include "models/study/wording.h"

namespace secondturn {

TaskSession::TaskSession(LabelledQuery labelled, StudySetup setup, Annotator annotator, Draft draft)
    : m_labelled(std::move(labelled))
    , m_setup(std::move(setup))
    , m_annotator(std::move(annotator))
    , m_draft(std::move(draft))
{
    // The tags may have been corrected in another of the query's tasks since the draft was saved.
    if (const FirstLook* look = storedFirstLook(); look && look->revision.uuid != m_draft.firstLook) {
        m_draft.firstLook = look->revision.uuid;
        m_draft.tagging = look->tagging;
    }
    for (size_t card = 0; card < m_draft.cards.size(); ++card) {
        if (m_draft.cards[card].awaitingAnswer &&
            !liveRequest(card)) { // the study has dropped its endpoint since
            m_draft.cards[card].play.turns.back() = fallbackTurn(card);
            m_draft.cards[card].awaitingAnswer = false;
        }
    }
    dropMisfitAnswers();
    for (const Key part : m_draft.task.candidates)
        m_draft.wording[part] = wordingOf(m_labelled.query, part);
    for (const Key part : {wholeQuery, m_draft.task.intent.value_or(wholeQuery)})
        m_draft.wording[part] = wordingOf(m_labelled.query, part);
    // The query's text may have been corrected since.
    std::erase_if(m_draft.tagging.spans,
                  [this](Span span) { return span.end > codePointCount(m_labelled.query.text); });
    m_draft.intentShown = m_draft.intentShown || hasMetTheUser() || steps().front() >= Step::RolePlay;
    // The study may have switched the step off since.
    if (!contains(steps(), step()) || (step() == Step::FirstImpression && m_draft.intentShown))
        m_draft.step = firstOpenStep();
}

TaskSession::TaskSession(LabelledQuery labelled, StudySetup setup, Annotator annotator, const Task& task)
    : TaskSession(std::move(labelled), std::move(setup), std::move(annotator), Draft{.task = task})
{

    if (!m_draft.tagging.tags)
        m_draft.tagging.tags.emplace();

    if (const Judgment* earlier = storedJudgment()) {
        for (const Play& play : earlier->plays)
            m_draft.cards.push_back({.play = play});
        m_draft.ranks = earlier->ranks;
        m_draft.allBad = earlier->allBad;
        m_draft.note = earlier->note;
        m_draft.answers = earlier->answers;
        m_draft.flag = earlier->flag;
        m_draft.seconds = earlier->seconds.value_or(0);
    } else {
        for (const Key candidate : shownOrder(m_labelled.query, task, m_setup.protocol, m_annotator.name))
            m_draft.cards.push_back(newCard(candidate));
    }
    if (canVisit(Step::RolePlay))
        m_draft.step = Step::RolePlay;
    if (canVisit(Step::Rank) && (isRevision() || !m_setup.protocol.rolePlay))
        m_draft.step = Step::Rank;
    if (step() == Step::Read && !isTagging()) // the questions are all that the step has
        activateQuestion(nextQuestion());
}

Card TaskSession::newCard(Key candidate) const
{
    Card card{.play = {.candidate = candidate}};
    if (const std::optional<Turn> opening =
            recordedOpening(m_labelled.query, m_draft.task, *m_labelled.query.candidate(candidate)))
        card.play.turns.push_back(*opening);
    return card;
}

Step TaskSession::firstOpenStep() const
{
    const std::vector<Step> all = steps();
    return all.front() == Step::FirstImpression && m_draft.intentShown ? Step::RolePlay : all.front();
}

const FirstLook* TaskSession::storedFirstLook() const
{
    return labelBy(currentFirstLooks(m_labelled), m_annotator.name);
}

/** Whether the stored labels show that this annotator has already got past step 2 of this query. */
bool TaskSession::hasMetTheUser() const
{
    const FirstLook* look = storedFirstLook();
    if (look && (look->afterIntent || !look->ranks.empty()))
        return true;
    return std::ranges::any_of(m_labelled.judgments, [&](const Judgment& made) {
        return made.annotator.name == m_annotator.name && !made.plays.empty() &&
               (look || (made.intent && !made.skipped));
    });
}

const Judgment* TaskSession::storedJudgment() const
{
    return currentJudgment(m_labelled, m_annotator.name, m_draft.task);
}

const Candidate& TaskSession::candidateOf(size_t card) const
{
    return *m_labelled.query.candidate(m_draft.cards.at(card).play.candidate);
}

bool TaskSession::isRevision() const
{
    return storedJudgment() != nullptr;
}

bool TaskSession::wasSkipped() const
{
    return isRevision() && storedJudgment()->skipped;
}

bool TaskSession::hasChanges() const
{
    const auto entries = [](Draft draft) {
        draft.step = Step::Read;
        draft.activeCard = 0;
        draft.activeQuestion.reset();
        draft.seconds = 0;
        draft.lastReply.clear();
        return draft;
    };
    return entries(m_draft) != entries(TaskSession(m_labelled, m_setup, m_annotator, m_draft.task).m_draft);
}

Query TaskSession::visibleQuery() const
{
    const Query& query = m_labelled.query;
    return {.key = query.key,
            .text = query.text,
            .context = query.context,
            .history = query.history,
            .tools = query.tools};
}

const Intent* TaskSession::visibleIntent() const
{
    return step() >= Step::RolePlay ? m_labelled.query.intent(m_draft.task.intent) : nullptr;
}

std::vector<Task> TaskSession::ownTasks() const
{
    return m_assigned.empty() ? plannedTasks(m_labelled, m_setup.protocol) : m_assigned;
}

std::pair<int, int> TaskSession::intentPosition() const
{
    std::vector<const Intent*> planned;
    for (const Task& task : ownTasks()) {
        if (const Intent* intent = m_labelled.query.intent(task.intent); intent && !contains(planned, intent))
            planned.push_back(intent);
    }
    const auto found = std::ranges::find(planned, visibleIntent());
    return found == planned.end() ? std::pair(1, 1)
                                  : std::pair<int, int>(found - planned.begin() + 1, planned.size());
}

bool TaskSession::winnerChanged() const
{
    const FirstLook* look = storedFirstLook();
    if (step() != Step::Rank || !look || look->ranks.empty() || visibleRanks().empty())
        return false;
    const Ranks first = withoutGaps(look->ranks);
    return std::ranges::none_of(withoutGaps(visibleRanks()), [&](const auto& place) {
        return place.second == 1 && contains(first, place);
    });
}

bool TaskSession::showsUser() const
{
    return step() >= Step::RolePlay && (m_setup.protocol.rolePlay || m_draft.task.intent);
}

bool TaskSession::needsWrittenIntent() const
{
    return showsUser() && !m_draft.task.intent && !m_draft.writtenIntentDone;
}

size_t TaskSession::visibleCardCount() const
{
    return step() == Step::Read ? 0 : m_draft.cards.size();
}

Message TaskSession::response(size_t card) const
{
    if (card >= visibleCardCount())
        return {};
    return firstResponseOf(candidateOf(card));
}

Ranks TaskSession::visibleRanks() const
{
    if (step() != Step::FirstImpression && step() != Step::Rank)
        return {};
    return withImpliedPlace(step() == Step::Rank ? m_draft.ranks : m_draft.firstRanks,
                            m_draft.task.candidates);
}

Kind TaskSession::kindOf(size_t card) const
{
    return m_draft.cards.at(card).play.correctedKind.value_or(candidateOf(card).kind);
}

bool TaskSession::isPlaying(size_t card) const
{
    return step() == Step::RolePlay && !needsWrittenIntent() && card < m_draft.cards.size();
}

bool TaskSession::converses(size_t card) const
{
    const std::vector<Turn>& turns = m_draft.cards.at(card).play.turns;
    return asks(kindOf(card)) || (!turns.empty() && continuesFirstResponse(turns.front()));
}

bool TaskSession::canTakeBackReply(size_t card) const
{
    if (!isPlaying(card) || m_draft.cards[card].play.turns.empty())
        return false;
    const Turn& last = m_draft.cards[card].play.turns.back();
    return !continuesFirstResponse(last) || last.source == AnswerSource::Live;
}

bool TaskSession::awaitsReply(size_t card) const
{
    if (!isPlaying(card) || !converses(card))
        return false;
    const Play& play = m_draft.cards[card].play;
    if (play.unanswerable || play.outcome || m_draft.cards[card].awaitingAnswer)
        return false;
    if (!play.turns.empty() && play.turns.front().source == AnswerSource::Live)
        return answersLive(card) && std::ssize(play.turns) < m_setup.protocol.turnsPerPlay &&
               asksAgain(play.turns.back());
    return play.turns.size() <
           repliesTaken(m_labelled.query, m_draft.task, candidateOf(card), m_setup.protocol);
}

bool TaskSession::acceptsOutcome(size_t card) const
{
    if (!isPlaying(card) || m_draft.cards[card].awaitingAnswer)
        return false;
    const Play& play = m_draft.cards[card].play;
    return !asks(kindOf(card)) || play.unanswerable || !play.turns.empty();
}

bool TaskSession::canWriteAnswer(size_t card) const
{
    if (callToAnswer(card))
        return true;
    if (!isPlaying(card) || !m_setup.protocol.writtenAnswers || m_draft.cards[card].awaitingAnswer)
        return false;
    const std::vector<Turn>& turns = m_draft.cards[card].play.turns;
    return !turns.empty() && turns.back().source != AnswerSource::Recorded &&
           turns.back().source != AnswerSource::Live;
}

bool TaskSession::leaksGold(const QString& reply) const
{
    const Intent* intent = visibleIntent();
    return intent && containsAnswer(reply, intent->answers);
}

} // namespace secondturn
