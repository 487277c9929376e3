#include "ui/annotate/candidatecard.h"

#include "ui/annotate/outcomerow.h"
#include "ui/annotate/replybox.h"
#include "ui/annotate/transcript.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/flowlayout.h"

#include <QAction>
#include <QApplication>

namespace secondturn {

namespace {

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

} // namespace

CandidateCard::CandidateCard(TaskController& controller, const TaskActions& actions, size_t index)
    : m_controller(controller)
    , m_index(index)
    , m_cardCount(makeLabel({}, TextRole::Caption))
    , m_verdict(new Chip({}))
    , m_summary(makeParagraph({}, TextRole::Caption))
    , m_transcript(new Transcript)
    , m_box(new ReplyBox("replyBox"))
    , m_leakWarning(makeParagraph({}, TextRole::Warning))
    , m_strayKey(makeParagraph({}, TextRole::Warning))
    , m_liveProblem(makeParagraph({}, TextRole::Error))
    , m_send(new Chip(Tr::tr("send"), Tr::tr("Enter"), Chip::Look::Hint))
    , m_endHere(new Chip(Tr::tr("end here"), {}, Chip::Look::Hint))
    , m_reuse(hintFor(Tr::tr("reuse my last reply"), actions.reuseReply))
    , m_couldNotAnswer(hintFor({}, actions.couldNotAnswer))
    , m_changeReply(hintFor(Tr::tr("change my reply"), actions.changeReply))
    , m_writeAnswer(hintFor({}, actions.writeAnswer))
    , m_stopOrRetry(hintFor({}, actions.stopOrRetry))
    , m_goOnWithout(hintFor({}, actions.goOnWithout))
    , m_details(hintFor(Tr::tr("details"), actions.details))
    , m_outcomeRow(new OutcomeRow(controller, index))
    , m_pick(new Chip({}, cardLetter(index), Chip::Look::Hint))
    , m_placeChips(new FlowLayout({}, 3))
    , m_placeRow(widgetOf(column(
          {row({makeLabel(Tr::tr("Place"), TextRole::Caption), Stretch(), m_verdict}), m_placeChips}, 4)))
{
    setObjectName("card" + cardLetter(index));
    setAccessibleName(Tr::tr("Candidate %1").arg(cardLetter(index)));
    m_verdict->setCompact(true);
    m_verdict->setChecked(true);
    m_verdict->setFocusPolicy(Qt::NoFocus);
    m_verdict->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_send->setObjectName("send");
    m_leakWarning->setObjectName("leakWarning");
    m_box->setAccessibleName(Tr::tr("Your reply to %1").arg(cardLetter(index)));
    m_keyedHints.emplace_back(m_send, Tr::tr("Enter"));
    m_keyedHints.emplace_back(m_endHere, Tr::tr("Esc"));
    m_endHere->setObjectName("endHere");
    m_strayKey->setObjectName("strayKey");
    m_strayKey->hide();

    QBoxLayout* content = column({new FlowLayout({makeLabel(cardLetter(index), TextRole::Heading),
                                                  m_cardCount, Stretch(), m_details, m_pick}),
                                  m_summary, m_transcript, m_box, m_strayKey, m_leakWarning, m_liveProblem,
                                  new FlowLayout({m_send, m_endHere, m_stopOrRetry, m_goOnWithout, m_reuse,
                                                  m_couldNotAnswer, m_changeReply, m_writeAnswer},
                                                 2)},
                                 6);
    content->addStretch();
    content->addWidget(m_outcomeRow);
    content->addWidget(m_placeRow);
    hold(content);

    connect(m_box, &ReplyBox::sent, this, &CandidateCard::sendByKey);
    connect(qApp, &QApplication::focusChanged, m_box, [this](QWidget* /*before*/, QWidget* focused) {
        if (!focused)
            return;
        m_strayKey->hide();
        showKeys();
    });
    connect(m_send, &Chip::clicked, this, [this] { edit(&TaskSession::send); });
    connect(m_endHere, &Chip::clicked, this, [this] {
        edit(&TaskSession::activate);
        m_box->leave();
    });
    connect(m_pick, &Chip::clicked, this, [this] { edit(&TaskSession::rankNext); });
    connect(m_box, &ReplyBox::focused, this, [this] { edit(&TaskSession::activate); });
    connect(m_box, &ReplyBox::edited, this, [this](const QString& text) {
        if (m_controller.session()->draft().activeCard != m_index) // reached with Tab
            m_controller.edit([&](TaskSession& session) { session.type(m_index, text); });
        else
            m_controller.editText([&](TaskSession& session) { session.type(m_index, text); });
        m_strayKey->hide();
        warnOfLeak(*m_controller.session());
    });
}

void CandidateCard::edit(void (TaskSession::*change)(size_t))
{
    m_controller.edit([&](TaskSession& session) { (session.*change)(m_index); });
}

Chip* CandidateCard::hintFor(const QString& text, QAction* action)
{
    auto* chip = new Chip(text, {}, Chip::Look::Hint);
    chip->setObjectName(action->objectName() + "Hint");
    m_keyedHints.emplace_back(chip, action->shortcut().toString(QKeySequence::NativeText));
    connect(chip, &Chip::clicked, this, [this, action] {
        edit(&TaskSession::activate);
        action->trigger();
    });
    return chip;
}

/** "3" may be a real reply, but from someone in their stride it is more often meant as the outcome. */
void CandidateCard::sendByKey()
{
    const QString text = m_box->text().trimmed();
    if (!isOutcomeKey(text) || !m_strayKey->isHidden()) {
        m_strayKey->hide();
        return edit(&TaskSession::send);
    }
    QString question = Tr::tr("Press Enter again to send just “%1”.").arg(text);
    if (m_controller.session()->acceptsOutcome(m_index))
        question += ' ' + Tr::tr("To say how it ended, press Esc and then %1.").arg(text);
    showText(m_strayKey, question);
}

QWidget* CandidateCard::editor() const
{
    return m_box->isHidden() ? nullptr : m_box;
}

Scroller& CandidateCard::scroller() const
{
    return *m_transcript;
}

void CandidateCard::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    edit(&TaskSession::activate);
}

void CandidateCard::refresh(TextStyle style)
{
    const TaskSession& session = *m_controller.session();
    m_transcript->refresh(session, m_index, style);
    if (m_index >= session.visibleCardCount()) {
        m_box->showText({});
        m_summary->clear();
        return;
    }
    const Play& play = session.draft().cards[m_index].play;
    m_isActive = session.step() == Step::RolePlay && !session.needsWrittenIntent() &&
                 session.draft().activeCard == m_index;
    setHighlighted(m_isActive);
    for (const auto& [chip, key] : m_keyedHints)
        chip->setKey(m_isActive ? key : QString());

    const size_t count = session.visibleCardCount();
    m_cardCount->setText(count > 4 ? Tr::tr("%1 of %2").arg(m_index + 1).arg(count) : QString());
    showText(m_summary, session.step() >= Step::RolePlay ? remarksOn(play).join(" · ") : QString());
    const bool showsVerdict = session.step() == Step::Rank && play.outcome;
    m_verdict->setVisible(showsVerdict);
    m_verdict->setText(showsVerdict ? labelOf(*play.outcome) : QString());
    styleAs(*m_verdict, play.outcome.value_or(Outcome::Solved));
    refreshReply(session);
    refreshLive(session);
    m_outcomeRow->refresh(session);
    refreshPlace(session);
    showKeys();
}

void CandidateCard::refreshReply(const TaskSession& session)
{
    const Card& card = session.draft().cards[m_index];
    const bool playing = session.step() == Step::RolePlay && !session.needsWrittenIntent();
    const bool writing = playing && card.writingAnswer;
    const bool replying = session.awaitsReply(m_index) && !writing;

    m_box->showText(playing ? card.typed : QString());
    const std::optional<ToolCall> call = session.callToAnswer(m_index);
    m_invitation = writing && call           ? Tr::tr("Write what %1 would return").arg(call->name)
                   : writing                 ? Tr::tr("Write what the assistant would answer")
                   : card.play.turns.empty() ? Tr::tr("Reply as this user would")
                                             : Tr::tr("Reply again, or press Esc to end here");
    m_box->setVisible(replying || writing);
    m_send->setVisible(replying || writing);
    m_endHere->setVisible(replying && session.acceptsOutcome(m_index));
    m_reuse->setVisible(replying && !session.draft().lastReply.isEmpty());
    m_couldNotAnswer->setText(card.play.unanswerable ? Tr::tr("I can answer after all")
                                                     : Tr::tr("I couldn't answer that"));
    m_couldNotAnswer->setVisible(replying || (playing && card.play.unanswerable));
    m_changeReply->setVisible(!writing && session.canTakeBackReply(m_index));
    m_writeAnswer->setText(writing ? Tr::tr("never mind")
                           : call  ? Tr::tr("give the tool's result")
                                   : Tr::tr("write the answer"));
    m_writeAnswer->setVisible(session.canWriteAnswer(m_index));
    m_details->setVisible(playing);
    warnOfLeak(session);
}

void CandidateCard::refreshLive(const TaskSession& session)
{
    const LiveAnswers::State* live =
        session.step() == Step::RolePlay ? m_controller.live().stateOf(m_index) : nullptr;
    const bool hasEnded = live && !live->isRunning;
    m_transcript->showStream(live && live->isRunning ? std::optional(live->textSoFar) : std::nullopt);
    showText(m_liveProblem, !hasEnded     ? QString()
                            : live->fault ? adviceFor(*live->fault)
                                          : Tr::tr("Stopped. What had arrived was not kept."));
    m_stopOrRetry->setVisible(live);
    m_stopOrRetry->setText(!hasEnded                               ? Tr::tr("stop")
                           : live->fault == ChatFault::NotApproved ? Tr::tr("review them")
                                                                   : Tr::tr("try again"));
    const AnswerSource fallback = session.fallbackSource(m_index);
    m_goOnWithout->setVisible(hasEnded);
    m_goOnWithout->setText(fallback == AnswerSource::Recorded ? Tr::tr("use the recorded answer")
                           : fallback == AnswerSource::Gold   ? Tr::tr("use the gold answer")
                                                              : Tr::tr("go on without an answer"));
}

void CandidateCard::warnOfLeak(const TaskSession& session)
{
    const Card& card = session.draft().cards[m_index];
    const bool inTyped = !card.writingAnswer && session.leaksGold(card.typed);
    const bool inSent =
        std::ranges::any_of(card.play.turns, [&](const Turn& turn) { return session.leaksGold(turn.reply); });
    const bool warns = session.step() >= Step::RolePlay && (inTyped || inSent);
    showText(m_leakWarning,
             warns ? Tr::tr("⚠ Your reply contains the answer. Would this user know it?") : QString());
}

/** Plain keys type while a box has the keyboard, so the card shows either its keys or the outcomes'. */
void CandidateCard::showKeys()
{
    const QWidget* focused = window()->focusWidget();
    const bool isTyping = qobject_cast<const ReplyBox*>(focused) != nullptr;
    const TaskSession* session = m_controller.session();
    m_outcomeRow->showKeys(m_isActive && !isTyping && session && !session->draft().activeQuestion);
    for (Chip* chip : {m_send, m_endHere})
        chip->setKeyWorks(focused == m_box);
    m_box->setPlaceholderText(m_isActive && !isTyping ? Tr::tr("Press Enter to type here") : m_invitation);
}

void CandidateCard::refreshPlace(const TaskSession& session)
{
    const size_t count = session.visibleCardCount();
    m_placeRow->setVisible(session.step() == Step::FirstImpression || session.step() == Step::Rank);
    while (m_places.size() < count) {
        const int place = static_cast<int>(m_places.size()) + 1;
        Chip* chip = m_places.emplace_back(new Chip(QString::number(place), {}, Chip::Look::Tab));
        chip->setObjectName(QString("place%1").arg(place));
        chip->setAccessibleName(Tr::tr("Give %1 place %2").arg(cardLetter(m_index)).arg(place));
        connect(chip, &Chip::clicked, this, [this, place] {
            m_controller.edit([&](TaskSession& edited) { edited.setRank(m_index, place); });
        });
        m_placeChips->addWidget(chip);
    }

    const Ranks ranks = session.visibleRanks();
    const auto mine = ranks.find(session.draft().cards[m_index].play.candidate);
    const int place = mine == ranks.end() ? 0 : mine->second;
    for (size_t i = 0; i < m_places.size(); ++i) {
        m_places[i]->setVisible(i < count);
        m_places[i]->setCompact(count > 6);
        m_places[i]->setChecked(place == static_cast<int>(i) + 1);
    }
    const bool tied = std::ranges::count(ranks, place, &Ranks::value_type::second) > 1;
    if (place == 0)
        m_pick->setText(ranks.empty() ? Tr::tr("put first") : Tr::tr("put next"));
    else
        m_pick->setText((tied ? Tr::tr("tied for place %1") : Tr::tr("place %1")).arg(place));
    m_pick->setHidden(m_placeRow->isHidden());
    // Where questions are asked about the cards, the frame must say which card they mean.
    const auto isOfACard = [](const TaskSession::Asked& asked) { return asked.card.has_value(); };
    if (!m_placeRow->isHidden())
        setHighlighted(std::ranges::any_of(session.askedNow(), isOfACard)
                           ? session.draft().activeCard == m_index
                           : place == 1);
}

} // namespace secondturn
