// The part of TaskSession that moves between steps, and submits.

#include "models/protocol/tasksession.h"

#include "models/common/containers.h"
#include "models/common/tr.h"
#include "models/protocol/finalanswer.h"
#include "models/protocol/ranking.h"
#include "models/protocol/taskplan.h"
#include "models/study/revisions.h"
#include <cmath>

namespace secondturn {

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

QString TaskSession::doubt() const
{
    if (step() != Step::Rank || !blocker().isEmpty())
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
