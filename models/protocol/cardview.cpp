#include "models/protocol/cardview.h"

#include "models/common/tr.h"
#include "models/common/unicode.h"
#include "models/protocol/ranking.h"
#include "models/protocol/tasksession.h"
#include "models/study/sides.h"
#include "models/team/blinding.h"

namespace secondturn {

namespace {

QString provenanceOf(const Turn& turn)
{
    if (continuesFirstResponse(turn) && turn.source == AnswerSource::Recorded)
        return Tr::tr("Recorded with the response");
    switch (turn.source) {
    case AnswerSource::Live: return Tr::tr("Live answer");
    case AnswerSource::Recorded:
        return turn.recordedReply.isEmpty() ? Tr::tr("Recorded answer, given to a reply other than yours")
                                            : Tr::tr("Recorded answer, given to the reply “%1”")
                                                  .arg(excerpt(turn.recordedReply, 2000));
    case AnswerSource::Gold:
        return Tr::tr(
            "This is the dataset's gold answer, the best result that asking could give. Would your reply have led to it?");
    case AnswerSource::Written: return Tr::tr("Written by you");
    case AnswerSource::None: break;
    }
    return Tr::tr("There is no final answer to show, so choose the outcome that you would expect");
}

QString endingOf(const TaskSession& session, size_t card)
{
    if (!session.converses(card))
        return Tr::tr("This response asks nothing, so it is the final answer");
    return session.draft().cards[card].play.unanswerable
               ? Tr::tr("You couldn't answer that, so choose the outcome that you would expect")
               : QString();
}

/** What the annotator has said of a play besides its outcome. */
QStringList remarksOn(const Play& play)
{
    QStringList remarks;
    if (play.correctedKind)
        remarks << labelOf(*play.correctedKind);
    for (const QString& fault : play.faults)
        remarks << faultLabel(fault);
    if (!play.ratings.empty())
        remarks << Tr::tr("%n rating(s)", nullptr, static_cast<int>(play.ratings.size()));
    return remarks;
}

TranscriptView transcriptViewOf(const TaskSession& session, size_t index)
{
    // The ids of calls give their provider away.
    TranscriptView view{withoutIds(std::vector{session.response(index)}).front()};
    if (session.step() < Step::RolePlay)
        return view;
    const Card& card = session.draft().cards[index];
    for (const Turn& turn : card.play.turns) {
        const bool isAwaited = card.awaitingAnswer && &turn == &card.play.turns.back();
        view.turns.push_back({continuesFirstResponse(turn) ? std::nullopt : std::optional(turn.reply),
                              withoutIds(sideOf(turn)), isAwaited ? QString() : provenanceOf(turn)});
    }
    view.ending = endingOf(session, index);
    return view;
}

void addReplying(CardView& view, const TaskSession& session, size_t index)
{
    const Card& card = session.draft().cards[index];
    const bool writing = card.writingAnswer;
    const bool replying = session.awaitsReply(index) && !writing;
    const std::optional<ToolCall> call = session.callToAnswer(index);
    if (replying || writing)
        view.box = {card.typed, writing && call ? Tr::tr("Write what %1 would return").arg(call->name)
                                : writing       ? Tr::tr("Write what the assistant would answer")
                                : card.play.turns.empty() ? Tr::tr("Reply as this user would")
                                                          : Tr::tr("Reply again, or press Esc to end here")};
    view.offersEnding = replying && session.acceptsOutcome(index);
    if (replying && !session.draft().lastReply.isEmpty())
        view.hints[CardCommand::ReuseReply] = Tr::tr("reuse my last reply");
    if (replying || card.play.unanswerable)
        view.hints[CardCommand::CouldNotAnswer] =
            card.play.unanswerable ? Tr::tr("I can answer after all") : Tr::tr("I couldn't answer that");
    if (!writing && session.canTakeBackReply(index))
        view.hints[CardCommand::ChangeReply] = Tr::tr("change my reply");
    if (session.canWriteAnswer(index))
        view.hints[CardCommand::WriteAnswer] = writing ? Tr::tr("never mind")
                                               : call  ? Tr::tr("give the tool's result")
                                                       : Tr::tr("write the answer");
}

void addLive(CardView& view, const LiveState& live, AnswerSource fallback)
{
    if (live.isRunning) {
        constexpr qsizetype longestShown = 4000; // laying out more for every word would be slow
        view.stream = live.textSoFar.isEmpty() ? Tr::tr("Waiting for the answer…")
                                               : live.textSoFar.right(longestShown) + " …";
        view.hints[CardCommand::StopOrRetry] = Tr::tr("stop");
        return;
    }
    view.liveProblem =
        live.isCapped ? Tr::tr("You have had as many live answers as the study allows in an hour.")
        : !live.fault ? Tr::tr("Stopped. The unfinished answer was not kept.")
        : live.isServed
            ? Tr::tr("The assistant can't answer just now. Tell the study's lead if this keeps happening.")
            : adviceFor(*live.fault);
    view.hints[CardCommand::StopOrRetry] =
        live.fault == ChatFault::NotApproved && !live.isServed ? Tr::tr("review them") : Tr::tr("try again");
    view.hints[CardCommand::GoOnWithout] =
        fallback == AnswerSource::Recorded ? Tr::tr("use the recorded answer")
        : fallback == AnswerSource::Gold   ? Tr::tr("use the gold answer")
                                           : Tr::tr("go on without an answer");
}

void addPlayed(CardView& view, const TaskSession& session, size_t index)
{
    const Card& card = session.draft().cards[index];
    const Play& play = card.play;
    view.summary = remarksOn(play).join(" · ");
    view.outcome = play.outcome;
    view.kind = session.kindOf(index);
    view.faults = play.faults;
    view.ratings = play.ratings;
    const auto leaks = [&](const Turn& turn) { return session.leaksGold(turn.reply); };
    if ((!card.writingAnswer && session.leaksGold(card.typed)) || std::ranges::any_of(play.turns, leaks))
        view.leakWarning = Tr::tr("⚠ Your reply contains the answer. Would this user know it?");
    if (session.step() != Step::RolePlay)
        return;
    const bool isExpectation = play.unanswerable || (!play.turns.empty() && !card.awaitingAnswer &&
                                                     play.turns.back().source == AnswerSource::None);
    view.outcomeQuestion = isExpectation ? Tr::tr("Do you expect to get what you want?")
                                         : Tr::tr("Did you get what you wanted?");
    view.acceptsOutcome = session.acceptsOutcome(index);
}

void addPlace(CardView& view, const TaskSession& session, size_t index)
{
    const Ranks ranks = session.visibleRanks();
    const auto own = ranks.find(session.draft().cards[index].play.candidate);
    view.place = own == ranks.end() ? 0 : own->second;
    const bool isTied = std::ranges::count(ranks, view.place, &Ranks::value_type::second) > 1;
    view.pick = view.place == 0 ? (ranks.empty() ? Tr::tr("put first") : Tr::tr("put next"))
                                : (isTied ? Tr::tr("tied for place %1") : Tr::tr("place %1")).arg(view.place);
    // Where questions are asked about the cards, the frame must say which card they mean.
    const auto isOfACard = [](const TaskSession::Asked& asked) { return asked.card.has_value(); };
    view.isHighlighted = std::ranges::any_of(session.askedNow(), isOfACard)
                             ? session.draft().activeCard == index
                             : view.place == 1;
}

} // namespace

CardView cardViewOf(const TaskSession& session, size_t card, const LiveState* live)
{
    constexpr size_t mostUncounted = 4;
    const size_t count = session.visibleCardCount();
    const bool isPlaying = session.step() == Step::RolePlay && !session.needsWrittenIntent();
    CardView view;
    view.letter = cardLetter(card);
    view.position = count > mostUncounted ? Tr::tr("%1 of %2").arg(card + 1).arg(count) : QString();
    view.transcript = transcriptViewOf(session, card);
    view.isActive = view.isHighlighted = isPlaying && session.draft().activeCard == card;
    if (session.step() >= Step::RolePlay)
        addPlayed(view, session, card);
    if (isPlaying)
        addReplying(view, session, card);
    if (live && session.step() == Step::RolePlay)
        addLive(view, *live, session.fallbackSource(card));
    if (session.step() == Step::FirstImpression || session.step() == Step::Rank)
        addPlace(view, session, card);
    return view;
}

} // namespace secondturn
