#include "models/protocol/tasksession.h"

#include "models/assistant/conversation.h"
#include "models/common/containers.h"
#include "models/common/random.h"
#include "models/common/tr.h"
#include "models/protocol/finalanswer.h"
#include "models/protocol/ranking.h"
#include "models/protocol/taskplan.h"
#include "models/study/revisions.h"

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
    m_draft.intentShown = m_draft.intentShown || hasMetTheUser();
    if (step() == Step::FirstImpression && m_draft.intentShown)
        m_draft.step = Step::Read;
    if (!contains(steps(), step())) // the study has switched this step off since
        m_draft.step = Step::Read;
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
        m_draft.flag = earlier->flag;
        m_draft.seconds = earlier->seconds.value_or(0);
    } else {
        for (const Key candidate : shownOrder(m_labelled.query, task, m_setup.protocol, m_annotator.name))
            m_draft.cards.push_back({.play = {.candidate = candidate}});
    }
    if (canVisit(Step::RolePlay))
        m_draft.step = isRevision() && canVisit(Step::Rank) ? Step::Rank : Step::RolePlay;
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

bool TaskSession::needsWrittenIntent() const
{
    return step() >= Step::RolePlay && !m_draft.task.intent && !m_draft.writtenIntentDone;
}

size_t TaskSession::visibleCardCount() const
{
    return step() == Step::Read ? 0 : m_draft.cards.size();
}

Message TaskSession::response(size_t card) const
{
    if (card >= visibleCardCount())
        return {};
    return {.role = "assistant", .content = candidateOf(card).text, .toolCalls = candidateOf(card).toolCalls};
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

bool TaskSession::awaitsReply(size_t card) const
{
    if (!isPlaying(card) || !asks(kindOf(card)))
        return false;
    const Play& play = m_draft.cards[card].play;
    if (play.unanswerable || play.outcome || m_draft.cards[card].awaitingAnswer)
        return false;
    if (!play.turns.empty() && play.turns.front().source == AnswerSource::Live)
        return answersLive(card) && std::ssize(play.turns) < m_setup.protocol.turnsPerPlay &&
               asksAgain(play.turns.back());
    const FollowUp* followUp = followUpFor(m_labelled.query, candidateOf(card), m_draft.task.intent);
    return play.turns.size() < (followUp ? followUp->turns.size() : 1);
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

std::vector<Step> TaskSession::steps() const
{
    const size_t count = m_draft.task.candidates.size();
    std::vector<Step> all{Step::Read};
    if (count > 1 && m_setup.protocol.firstImpression)
        all.push_back(Step::FirstImpression);
    if (count > 0)
        all.push_back(Step::RolePlay);
    if (count > 1)
        all.push_back(Step::Rank);
    return all;
}

QString TaskSession::blockerOf(Step which) const
{
    const auto isComplete = [this](const Ranks& chosen) {
        return withImpliedPlace(chosen, m_draft.task.candidates).size() == m_draft.cards.size();
    };
    switch (which) {
    case Step::Read: return m_draft.tagging.ambiguity ? QString() : Tr::tr("Say how ambiguous it is");
    case Step::FirstImpression:
        return isComplete(m_draft.firstRanks) ? QString() : Tr::tr("Rank the responses, best first");
    case Step::Rank:
        return isComplete(m_draft.ranks) || (m_draft.allBad && m_draft.ranks.empty())
                   ? QString()
                   : Tr::tr("Rank the conversations, best first");
    case Step::RolePlay: break;
    }
    if (!m_draft.task.intent && !m_draft.writtenIntentDone)
        return Tr::tr("Write what this user wants");
    for (size_t card = 0; card < m_draft.cards.size(); ++card) {
        if (m_draft.cards[card].writingAnswer)
            return Tr::tr("Finish writing the answer of %1").arg(cardLetter(card));
        if (m_draft.cards[card].play.outcome)
            continue;
        if (m_draft.cards[card].awaitingAnswer)
            return Tr::tr("%1 has no answer yet").arg(cardLetter(card));
        if (m_draft.cards.size() == 1)
            return acceptsOutcome(card) ? Tr::tr("Say how it ended") : Tr::tr("Reply to the question");
        return (acceptsOutcome(card) ? Tr::tr("Say how %1 ended to unlock ranking")
                                     : Tr::tr("Reply to %1 to unlock ranking"))
            .arg(cardLetter(card));
    }
    return {};
}

QString TaskSession::blocker() const
{
    return blockerOf(step());
}

bool TaskSession::canVisit(Step target) const
{
    if (!contains(steps(), target))
        return false;
    const bool tagged = blockerOf(Step::Read).isEmpty();
    switch (target) {
    case Step::Read: return true;
    case Step::FirstImpression: return tagged && !m_draft.intentShown;
    case Step::RolePlay: return tagged && m_draft.intentShown;
    case Step::Rank: return canVisit(Step::RolePlay) && blockerOf(Step::RolePlay).isEmpty();
    }
    return false;
}

std::optional<Step> TaskSession::nextStep() const
{
    for (const Step later : steps()) {
        if (later > step() && (later != Step::FirstImpression || !m_draft.intentShown))
            return later;
    }
    return std::nullopt;
}

std::optional<Step> TaskSession::previousStep() const
{
    std::optional<Step> previous;
    for (const Step earlier : steps()) {
        if (earlier < step() && canVisit(earlier))
            previous = earlier;
    }
    return previous;
}

void TaskSession::goBack()
{
    visit(previousStep().value_or(step()));
}

void TaskSession::visit(Step target)
{
    if (canVisit(target))
        m_draft.step = target;
}

std::optional<FirstLook> TaskSession::firstLookToStore() const
{
    const FirstLook* stored = storedFirstLook();
    FirstLook look = stored ? *stored : FirstLook{.annotator = m_annotator};
    look.tagging = m_draft.tagging;
    if (stored && !stored->tagging.tags && look.tagging.tags.value_or(QStringList()).isEmpty())
        look.tagging.tags.reset();
    if (step() == Step::FirstImpression) {
        look.shown.clear();
        look.ranks = withoutGaps(visibleRanks());
        for (const Card& card : m_draft.cards)
            look.shown.push_back(card.play.candidate);
    }
    if (stored && look == *stored)
        return std::nullopt;
    look.revision = Revision::now(look.revision.uuid);
    look.afterIntent = m_draft.intentShown;
    return look;
}

Judgment TaskSession::judgment() const
{
    const Judgment* earlier = storedJudgment();
    Judgment made{.revision = Revision::now(earlier ? earlier->revision.uuid : QUuid()),
                  .annotator = m_annotator,
                  .intent = m_draft.task.intent,
                  .playsInShownOrder = true,
                  .flag = m_draft.flag,
                  .note = m_draft.note,
                  .seconds = std::round(m_draft.seconds * 10) / 10};
    for (const Card& card : m_draft.cards)
        made.plays.push_back(card.play);
    return made;
}

/** What finishing and skipping both store. */
Submission TaskSession::ending() const
{
    Submission submission{.task = m_draft.task, .judgments = {judgment()}};
    if (m_draft.writtenIntentDone) {
        const Key key = newKey();
        submission.writtenIntent =
            Intent{.key = key,
                   .id = writtenIntentPrefix + QString::number(QDateTime::currentMSecsSinceEpoch(), 36) +
                         '-' + QString::number(key, 36).right(6),
                   .goal = m_draft.writtenIntent.trimmed(),
                   .author = m_annotator.name};
        submission.judgments.front().intent = key;
    }
    return submission;
}

TaskSession::Advance TaskSession::advance(const Commit& commit)
{
    if (!blocker().isEmpty())
        return Advance::Blocked;
    const std::optional<Step> next = nextStep();

    if (!next) {
        Submission submission = ending();
        submission.firstLook = firstLookToStore();
        submission.judgments.front().ranks = withoutGaps(visibleRanks());
        submission.judgments.front().allBad = m_draft.allBad;
        commit(submission);
        return Advance::Finished;
    }

    if (*next == Step::RolePlay) {
        // The first look is on disk before the intent is on screen, and no undo leads back across that.
        Submission submission{.task = m_draft.task, .firstLook = firstLookToStore(), .draft = m_draft};
        submission.draft->step = Step::RolePlay;
        submission.draft->intentShown = true;
        if (submission.firstLook)
            submission.draft->firstLook = submission.firstLook->revision.uuid;
        const auto unplayed =
            std::ranges::find_if(m_draft.cards, [](const Card& card) { return !card.play.outcome; });
        submission.draft->activeCard = unplayed == m_draft.cards.end() ? 0 : unplayed - m_draft.cards.begin();
        commit(submission);
        if (submission.firstLook)
            m_labelled.firstLooks.push_back(*submission.firstLook);
        if (!m_draft.intentShown) {
            m_undo.clear();
            m_redo.clear();
        }
        m_draft = *submission.draft;
    } else {
        m_draft.activeCard = 0;
    }
    m_draft.step = *next;
    return Advance::Moved;
}

void TaskSession::skip(const QString& reason, const Commit& commit)
{
    Submission submission = ending();
    submission.judgments.front().skipped = reason;
    if (m_draft.intentShown) {
        submission.firstLook = m_draft.tagging.ambiguity ? firstLookToStore() : std::nullopt;
    } else {
        for (const Task& task : ownTasks()) {
            if (task == m_draft.task || currentJudgment(m_labelled, m_annotator.name, task))
                continue;
            submission.judgments.push_back(TaskSession(m_labelled, m_setup, m_annotator, task).judgment());
            submission.judgments.back().skipped = reason;
        }
    }
    commit(submission);
}

} // namespace secondturn
