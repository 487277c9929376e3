#include "models/protocol/taskviewstate.h"

#include "models/common/containers.h"
#include "models/common/tr.h"
#include "models/common/unicode.h"
#include "models/protocol/cardview.h"
#include "models/protocol/ranking.h"
#include "models/protocol/tasksession.h"

namespace secondturn {

namespace {

QString tipFor(const TaskSession& session)
{
    if (session.step() == Step::Read && !session.isTagging())
        return Tr::tr("Read the query, then press Enter.");
    if (session.step() == Step::Rank && !session.setup().protocol.rolePlay)
        return Tr::tr("Which response looks most helpful?");
    switch (session.step()) {
    case Step::Read:
        return Tr::tr(
            "You see only what the assistant saw. Could it answer well without asking a question? Choose below, then press Enter.");
    case Step::FirstImpression:
        return Tr::tr(
            "This is how responses are usually labelled: at first sight. Which looks most helpful?");
    case Step::RolePlay:
        if (session.intentPosition().first > 1)
            return Tr::tr(
                "This is the same query, but from a user who wants something else. A guess can suit only one of the two users.");
        return Tr::tr(
            "Now you are the user. Answer each question, then judge how the conversation ends. A recorded answer was given to the reply quoted under it, not to yours.");
    case Step::Rank: break;
    }
    if (session.blocker().isEmpty() && session.winnerChanged())
        return Tr::tr(
            "Your top choice changed. That is the whole idea: a model trained on your first impression would have learnt the wrong thing. The Analyze page shows the results of such labels.");
    return Tr::tr("Rank again, now that you know how each conversation ended.");
}

QString advanceText(const TaskSession& session)
{
    if (session.nextQuestion())
        return session.draft().activeQuestion ? Tr::tr("Next question") : Tr::tr("To the questions");
    if (!session.nextStep())
        return session.doubt().isEmpty() ? Tr::tr("Submit") : Tr::tr("Yes, submit");
    return session.nextStep() == Step::RolePlay && !session.draft().intentShown ? Tr::tr("Meet the user")
           : session.nextStep() == Step::FirstImpression || !session.setup().protocol.rolePlay
               ? Tr::tr("See the responses")
               : labelOf(*session.nextStep());
}

std::vector<StepView> stepsOf(const TaskSession& session)
{
    std::vector<StepView> views;
    for (const Step step : session.steps()) {
        const bool isLocked = step == Step::FirstImpression && session.draft().intentShown;
        const bool isDone = step != session.step() && (step < session.step() || isLocked);
        views.push_back({step, isDone ? "✓ " + labelOf(step) : labelOf(step), isDone, session.canVisit(step),
                         isLocked ? Tr::tr("You can't change this, because you have seen what the user wants")
                                  : QString()});
    }
    return views;
}

IntentView intentOf(const TaskSession& session)
{
    const Intent* intent = session.visibleIntent();
    const auto [position, count] = session.intentPosition();
    QStringList caption(count > 1 ? 1 : 0, Tr::tr("User %1 of %2 for this query.").arg(position).arg(count));
    caption << Tr::tr("You are this user. The assistant can't see this.");
    if (intent && intent->author.startsWith(modelAuthorPrefix))
        caption << Tr::tr("A model wrote this intent.");
    const bool isWriting = session.needsWrittenIntent();
    return {isWriting ? Tr::tr("This query has no user to play. Make one up: what do they really want?")
                      : caption.join(' '),
            intent ? intent->goal : session.draft().writtenIntent,
            intent && !intent->answers.isEmpty()
                ? Tr::tr("A good answer says: %1").arg(excerpt(intent->answers.join(" / "), 2000))
                : QString(),
            isWriting, !intent && !isWriting && session.step() == Step::RolePlay};
}

TaggingView taggingOf(const TaskSession& session)
{
    const Taxonomy& taxonomy = session.setup().taxonomy;
    const Tagging& tagging = session.draft().tagging;
    TaggingView view{tagging.ambiguity, tagging.tags.value_or(QStringList()), taxonomy.offeredGroups()};
    // A tag that is no longer offered stays in view where it was given, so that it can be taken off.
    Taxonomy::Group retired{Tr::tr("Retired"), {}};
    for (const QString& id : std::as_const(view.chosen)) {
        if (const Tag* tag = taxonomy.find(id); tag && !taxonomy.isOffered(*tag))
            retired.tags.push_back({.id = id, .name = tag->name, .definition = tag->definition});
    }
    if (!retired.tags.empty())
        view.groups.push_back(retired);
    for (Taxonomy::Group& group : view.groups) {
        if (group.heading.isEmpty() && view.groups.size() > 1)
            group.heading = Tr::tr("Other");
    }
    return view;
}

void addQuestions(TaskViewState& view, const TaskSession& session)
{
    const std::vector<TaskSession::Asked> asked = session.askedNow();
    const std::optional<size_t> active = session.draft().activeQuestion;
    for (size_t place = 0; place < asked.size(); ++place) {
        const auto& [question, card, answer] = asked[place];
        if (card.value_or(view.activeCard) == view.activeCard)
            view.questions.push_back(
                {place, question, card ? cardLetter(*card) : QString(), answer, active == place});
    }
    view.hasQuestions = !asked.empty();
    view.isAnswering = active.has_value();
}

void addBanners(TaskViewState& view, const TaskSession& session)
{
    if (view.isRevision)
        view.revising = session.wasSkipped()
                            ? Tr::tr("You skipped this task. If you submit it now, it counts as labelled.")
                            : Tr::tr("You are revising an earlier task. Changes count once you submit them.");
    QStringList tips;
    if (session.isPractice())
        tips << Tr::tr("Practice: this task doesn't count, and you will see the lead's answer afterwards.");
    if ((session.setup().protocol.tips || session.isPractice()) && !view.isRevision)
        tips << tipFor(session);
    view.tip = tips.join(' ');
}

} // namespace

const QuestionView* TaskViewState::activeQuestion() const
{
    return findBy(questions, &QuestionView::isActive, true);
}

bool TaskViewState::hasLongBrief() const
{
    constexpr qsizetype fewLines = 300; // in characters
    return !query.history.empty() || !query.tools.text.isEmpty() ||
           query.context.size() + query.text.size() +
                   (intent && !intent->isWriting ? intent->goal.size() : 0) >
               fewLines;
}

TaskViewState viewOf(const TaskSession& session, const LiveStates& live)
{
    const Draft& draft = session.draft();
    const Step step = session.step();
    TaskViewState view;
    view.task = draft.task;
    view.step = step;
    view.steps = stepsOf(session);
    view.seconds = draft.seconds;
    view.query = session.visibleQuery();
    view.spans = draft.tagging.spans;
    if (step != Step::Read && draft.tagging.ambiguity) {
        view.labels << ambiguityLabel(*draft.tagging.ambiguity);
        for (const QString& tag : draft.tagging.tags.value_or(QStringList()))
            view.labels << session.setup().taxonomy.pathOf(tag);
    }
    if (session.showsUser())
        view.intent = intentOf(session);
    if (session.isTagging())
        view.tagging = taggingOf(session);
    for (size_t card = 0; card < session.visibleCardCount(); ++card)
        view.cards.push_back(cardViewOf(session, card, live.contains(card) ? &live.at(card) : nullptr));
    view.activeCard = view.cards.empty() ? 0 : draft.activeCard;
    if (step >= Step::RolePlay)
        std::ranges::remove_copy(session.setup().rubric, std::back_inserter(view.rubric), true,
                                 &Criterion::retired);
    addQuestions(view, session);

    view.isPlaying = step == Step::RolePlay && !session.needsWrittenIntent();
    view.isRanking = step == Step::FirstImpression || step == Step::Rank;
    view.allBad = step == Step::Rank && draft.allBad;
    view.note = draft.note;
    view.flag = draft.flag;
    view.skipping =
        (draft.intentShown ? Tr::tr("Skipping leaves this task to someone else.")
                           : Tr::tr("Skipping now leaves all tasks of this query to someone else.")) +
        ' ' + Tr::tr("Flagging marks the task for the researchers, and you still finish it.");
    view.blocker = session.blocker();
    view.doubt = session.doubt();
    view.advance = advanceText(session);
    view.canGoBack = session.previousStep() || draft.activeQuestion;
    view.canRedo = session.canRedo();
    view.hasLastReply = !draft.lastReply.isEmpty();
    view.isRevision = session.isRevision();
    view.hasUnsubmittedChanges = view.isRevision && session.hasChanges();
    addBanners(view, session);
    return view;
}

} // namespace secondturn
