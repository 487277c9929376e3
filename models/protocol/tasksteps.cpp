// The part of TaskSession that moves between steps, and submits.

#include "models/common/containers.h"
#include "models/common/tr.h"
#include "models/protocol/finalanswer.h"
#include "models/protocol/ranking.h"
#include "models/protocol/taskplan.h"
#include "models/protocol/tasksession.h"
#include "models/study/revisions.h"

#include <cmath>

namespace secondturn {

std::vector<Step> TaskSession::steps() const
{
    const size_t count = m_draft.task.candidates.size();
    const Protocol& protocol = m_setup.protocol;
    std::vector<Step> all;
    if (count > 1 && protocol.firstImpression && protocol.rolePlay)
        all.push_back(Step::FirstImpression);
    if (count > 0 && protocol.rolePlay)
        all.push_back(Step::RolePlay);
    // With no role-play this step alone shows the cards, so no task that has them may go without it.
    const bool asksOfALoneCard =
        count == 1 && (hasAskableQuestion(Subject::Candidate) || hasAskableQuestion(Subject::Task));
    if (protocol.rolePlay ? protocol.ranking && count > 1 : count > 1 || asksOfALoneCard)
        all.push_back(Step::Rank);
    if (all.empty() || protocol.tagging || hasAskableQuestion(Subject::Query))
        all.insert(all.begin(), Step::Read);
    return all;
}

QString TaskSession::blockerOf(Step which) const
{
    const auto isRanked = [this](const Ranks& chosen) {
        return withImpliedPlace(chosen, m_draft.task.candidates).size() == m_draft.cards.size();
    };
    switch (which) {
    case Step::Read:
        return m_draft.tagging.ambiguity || !m_setup.protocol.tagging
                   ? QString()
                   : Tr::tr("Say how ambiguous the query is");
    case Step::FirstImpression:
        return isRanked(m_draft.firstRanks) ? QString() : Tr::tr("Rank the responses, best first");
    case Step::Rank:
        return m_draft.cards.size() == 1 || isRanked(m_draft.ranks) ||
                       (m_draft.allBad && m_draft.ranks.empty())
                   ? QString()
               : m_setup.protocol.rolePlay ? Tr::tr("Rank the conversations, best first")
                                           : Tr::tr("Rank the responses, best first");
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
    const QString own = blockerOf(step());
    return own.isEmpty() && activeQuestion() && nextQuestion() == activeQuestion()
               ? Tr::tr("This question needs an answer")
               : own;
}

QString TaskSession::doubt() const
{
    if (step() != Step::Rank || !blocker().isEmpty() || nextQuestion())
        return {};
    const Ranks ranks = visibleRanks();
    for (size_t failed = 0; failed < m_draft.cards.size(); ++failed) {
        for (size_t solved = 0; solved < m_draft.cards.size(); ++solved) {
            const Play& above = m_draft.cards[failed].play;
            const Play& below = m_draft.cards[solved].play;
            if (above.outcome == Outcome::Failed && below.outcome == Outcome::Solved &&
                compareRanks(ranks, above.candidate, below.candidate) == 1)
                return Tr::tr("%1 failed and %2 was solved. Do you mean to rank %1 higher?")
                    .arg(cardLetter(failed), cardLetter(solved));
        }
    }
    return {};
}

bool TaskSession::canVisit(Step target) const
{
    if (!contains(steps(), target))
        return false;
    const bool tagged = isComplete(Step::Read);
    switch (target) {
    case Step::Read: return true;
    case Step::FirstImpression: return tagged && !m_draft.intentShown;
    case Step::RolePlay: return tagged && m_draft.intentShown;
    case Step::Rank:
        return tagged && m_draft.intentShown && (!m_setup.protocol.rolePlay || isComplete(Step::RolePlay));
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
    visit(m_draft.activeQuestion ? step() : previousStep().value_or(step()));
}

void TaskSession::visit(Step target)
{
    if (!canVisit(target) && target != step())
        return;
    m_draft.step = target;
    m_draft.activeQuestion.reset();
}

std::optional<FirstLook> TaskSession::firstLookToStore() const
{
    const FirstLook* stored = storedFirstLook();
    FirstLook look = stored ? *stored : FirstLook{.annotator = m_annotator};
    if (m_setup.protocol.tagging)
        look.tagging = m_draft.tagging;
    look.tagging.answers = allowedAnswers(m_draft.tagging.answers, m_setup.questions);
    if (stored && !stored->tagging.tags && look.tagging.tags.value_or(QStringList()).isEmpty())
        look.tagging.tags.reset();
    if (step() == Step::FirstImpression) {
        look.shown.clear();
        look.ranks = withoutGaps(visibleRanks());
        for (const Card& card : m_draft.cards)
            look.shown.push_back(card.play.candidate);
    }
    if (look == (stored ? *stored : FirstLook{.annotator = m_annotator}))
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
                  .seconds = std::round(m_draft.seconds * 10) / 10,
                  .answers = allowedAnswers(m_draft.answers, m_setup.questions)};
    for (const Card& card : m_draft.cards)
        made.plays.emplace_back(card.play).answers = allowedAnswers(card.play.answers, m_setup.questions);
    return made;
}

/** What finishing and skipping both store. */
Submission TaskSession::ending() const
{
    Submission submission{.task = m_draft.task, .judgments = {judgment()}, .seen = m_labelled.query};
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
    if (const std::optional<size_t> question = nextQuestion()) {
        activateQuestion(question);
        return Advance::Moved;
    }
    const std::optional<Step> next = nextStep();

    if (!next) {
        Submission submission = ending();
        submission.firstLook = firstLookToStore();
        // With the ranking switched off, a revision keeps the one that it had.
        submission.judgments.front().ranks =
            withoutGaps(step() == Step::Rank ? visibleRanks() : m_draft.ranks);
        submission.judgments.front().allBad = m_draft.allBad;
        commit(submission);
        return Advance::Finished;
    }

    if (step() < Step::RolePlay && *next >= Step::RolePlay) {
        // The first look is on disk before the intent is on screen, and no undo leads back across that.
        Submission submission{.task = m_draft.task,
                              .firstLook = firstLookToStore(),
                              .draft = m_draft,
                              .seen = m_labelled.query};
        submission.draft->step = *next;
        submission.draft->activeQuestion.reset();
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
    m_draft.activeQuestion.reset();
    return Advance::Moved;
}

void TaskSession::skip(const QString& reason, const Commit& commit)
{
    Submission submission = ending();
    submission.judgments.front().skipped = reason;
    if (m_draft.intentShown) {
        submission.firstLook = blockerOf(Step::Read).isEmpty() ? firstLookToStore() : std::nullopt;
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
