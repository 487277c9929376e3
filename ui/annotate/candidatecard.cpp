#include "ui/annotate/candidatecard.h"

#include "ui/annotate/replybox.h"
#include "ui/annotate/transcript.h"
#include "ui/keys/actions.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/flowlayout.h"

#include <QAction>

namespace secondturn {

namespace {

void styleAs(Chip& chip, Outcome outcome)
{
    chip.setTone(outcome == Outcome::Solved   ? Tone::Good
                 : outcome == Outcome::Partly ? Tone::Warning
                                              : Tone::Bad);
    chip.setMark(outcome == Outcome::Solved ? "✓" : outcome == Outcome::Partly ? "≈" : "✕");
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

} // namespace

CandidateCard::CandidateCard(TaskDesk& desk, const TaskActions& actions, size_t index)
    : m_desk(desk)
    , m_index(index)
    , m_cardCount(makeLabel({}, TextRole::Caption))
    , m_verdict(new Chip({}))
    , m_summary(makeParagraph({}, TextRole::Caption))
    , m_transcript(new Transcript)
    , m_box(new ReplyBox("replyBox"))
    , m_leakWarning(makeParagraph({}, TextRole::Warning))
    , m_liveProblem(makeParagraph({}, TextRole::Error))
    , m_send(new Chip(Tr::tr("send"), Tr::tr("Enter"), Chip::Look::Hint))
    , m_reuse(hintFor(Tr::tr("reuse my last reply"), actions.reuseReply))
    , m_couldNotAnswer(hintFor({}, actions.couldNotAnswer))
    , m_changeReply(hintFor(Tr::tr("change my reply"), actions.changeReply))
    , m_writeAnswer(hintFor({}, actions.writeAnswer))
    , m_stopOrRetry(hintFor({}, actions.stopOrRetry))
    , m_goOnWithout(hintFor({}, actions.goOnWithout))
    , m_details(hintFor(Tr::tr("details"), actions.details))
    , m_question(makeParagraph({}, TextRole::Caption))
    , m_outcomeRow(makeOutcomeRow())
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

    QBoxLayout* content = column({new FlowLayout({makeLabel(cardLetter(index), TextRole::Heading),
                                                  m_cardCount, Stretch(), m_details, m_pick}),
                                  m_summary, m_transcript, m_box, m_leakWarning, m_liveProblem,
                                  new FlowLayout({m_send, m_stopOrRetry, m_goOnWithout, m_reuse,
                                                  m_couldNotAnswer, m_changeReply, m_writeAnswer},
                                                 2)},
                                 6);
    content->addStretch();
    content->addWidget(m_outcomeRow);
    content->addWidget(m_placeRow);
    hold(content);

    connect(m_box, &ReplyBox::sent, this, &CandidateCard::send);
    connect(m_send, &Chip::clicked, this, &CandidateCard::send);
    connect(m_pick, &Chip::clicked, this, [this] { edit(&TaskSession::rankNext); });
    connect(m_box, &ReplyBox::focused, this, [this] { edit(&TaskSession::activate); });
    connect(m_box, &ReplyBox::edited, this, [this](const QString& text) {
        if (m_desk.session()->draft().activeCard != m_index) // reached with Tab
            m_desk.edit([&](TaskSession& session) { session.type(m_index, text); });
        else
            m_desk.editText([&](TaskSession& session) { session.type(m_index, text); });
        warnOfLeak(*m_desk.session());
    });
}

void CandidateCard::edit(void (TaskSession::*change)(size_t))
{
    m_desk.edit([&](TaskSession& session) { (session.*change)(m_index); });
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

QWidget* CandidateCard::makeOutcomeRow()
{

    auto* chips = new FlowLayout({}, 4);
    for (const Outcome outcome : allOf<Outcome>()) {
        Chip* chip =
            m_outcomes.emplace_back(new Chip(nameOf(nthAction(Action::Solved, static_cast<int>(outcome)))));
        chip->setObjectName(idOf(outcome));
        styleAs(*chip, outcome);
        connect(chip, &Chip::clicked, this, [this, outcome] {
            m_desk.edit([&](TaskSession& session) { session.setOutcome(m_index, outcome); });
        });
        chips->addWidget(chip);
    }
    return widgetOf(column({m_question, chips}, 4));
}

void CandidateCard::send()
{
    edit(&TaskSession::send);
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
    const TaskSession& session = *m_desk.session();
    m_transcript->refresh(session, m_index, style);
    if (m_index >= session.visibleCardCount()) {
        m_box->showText({});
        m_summary->clear();
        return;
    }
    const Play& play = session.draft().cards[m_index].play;
    const bool active = session.step() == Step::RolePlay && !session.needsWrittenIntent() &&
                        session.draft().activeCard == m_index;
    setHighlighted(active);
    for (const auto& [chip, key] : m_keyedHints)
        chip->setKey(active ? key : QString());

    const size_t count = session.visibleCardCount();
    m_cardCount->setText(count > 4 ? Tr::tr("%1 of %2").arg(m_index + 1).arg(count) : QString());
    showText(m_summary, session.step() >= Step::RolePlay ? remarksOn(play).join(" · ") : QString());
    const bool showsVerdict = session.step() == Step::Rank && play.outcome;
    m_verdict->setVisible(showsVerdict);
    m_verdict->setText(showsVerdict ? labelOf(*play.outcome) : QString());
    styleAs(*m_verdict, play.outcome.value_or(Outcome::Solved));
    refreshReply(session);
    refreshLive(session);
    refreshOutcome(session);
    refreshPlace(session);
}

void CandidateCard::refreshReply(const TaskSession& session)
{
    const Card& card = session.draft().cards[m_index];
    const bool playing = session.step() == Step::RolePlay && !session.needsWrittenIntent();
    const bool writing = playing && card.writingAnswer;
    const bool replying = session.awaitsReply(m_index) && !writing;

    m_box->showText(playing ? card.typed : QString());
    m_box->setPlaceholderText(writing                   ? Tr::tr("Write what the assistant would answer")
                              : card.play.turns.empty() ? Tr::tr("Reply as this user would")
                                                        : Tr::tr("Reply again, or press Esc to end here"));
    m_box->setVisible(replying || writing);
    m_send->setVisible(replying || writing);
    m_reuse->setVisible(replying && !session.draft().lastReply.isEmpty());
    m_couldNotAnswer->setText(card.play.unanswerable ? Tr::tr("I can answer after all")
                                                     : Tr::tr("I couldn't answer that"));
    m_couldNotAnswer->setVisible(replying || (playing && card.play.unanswerable));
    m_changeReply->setVisible(playing && !writing && !card.play.turns.empty());
    m_writeAnswer->setText(writing ? Tr::tr("never mind") : Tr::tr("write the answer"));
    m_writeAnswer->setVisible(session.canWriteAnswer(m_index));
    m_details->setVisible(playing);
    warnOfLeak(session);
}

void CandidateCard::refreshLive(const TaskSession& session)
{
    const LiveAnswers::State* live =
        session.step() == Step::RolePlay ? m_desk.live().stateOf(m_index) : nullptr;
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

void CandidateCard::refreshOutcome(const TaskSession& session)
{
    const bool shown = session.step() == Step::RolePlay;
    const Play& play = session.draft().cards[m_index].play;
    const bool isExpectation =
        play.unanswerable || (!play.turns.empty() && !session.draft().cards[m_index].awaitingAnswer &&
                              play.turns.back().source == AnswerSource::None);
    const bool keysWork = session.draft().activeCard == m_index;
    m_outcomeRow->setVisible(shown && (session.acceptsOutcome(m_index) || !isCramped()));
    m_outcomeRow->setEnabled(session.acceptsOutcome(m_index));
    m_question->setText(shown && isExpectation ? Tr::tr("Do you expect to get what you want?")
                                               : Tr::tr("Did you get what you wanted?"));
    for (size_t i = 0; i < m_outcomes.size(); ++i) {
        m_outcomes[i]->setChecked(shown && play.outcome == static_cast<Outcome>(i));
        m_outcomes[i]->setKey(keysWork ? keyText(nthAction(Action::Solved, static_cast<int>(i))) : QString());
    }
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
        connect(chip, &Chip::clicked, this,
                [this, place] { m_desk.edit([&](TaskSession& edited) { edited.setRank(m_index, place); }); });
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
    if (!m_placeRow->isHidden())
        setHighlighted(place == 1);
}

} // namespace secondturn
