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
    , m_hints{{CardCommand::StopOrRetry, hintFor({}, actions.stopOrRetry)},
              {CardCommand::GoOnWithout, hintFor({}, actions.goOnWithout)},
              {CardCommand::ReuseReply, hintFor({}, actions.reuseReply)},
              {CardCommand::CouldNotAnswer, hintFor({}, actions.couldNotAnswer)},
              {CardCommand::ChangeReply, hintFor({}, actions.changeReply)},
              {CardCommand::WriteAnswer, hintFor({}, actions.writeAnswer)}}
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

    auto* hints = new FlowLayout({m_send, m_endHere}, 2);
    for (const auto& [command, chip] : m_hints)
        hints->addWidget(chip);
    QBoxLayout* content =
        column({new FlowLayout({makeLabel(cardLetter(index), TextRole::Heading), m_cardCount, Stretch(),
                                m_details, m_pick}),
                m_summary, m_transcript, m_box, m_strayKey, m_leakWarning, m_liveProblem, hints},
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
    connect(m_send, &Chip::clicked, this, [this] { perform(CardCommand::Send); });
    connect(m_endHere, &Chip::clicked, this, [this] {
        perform(CardCommand::Activate);
        m_box->leave();
    });
    connect(m_pick, &Chip::clicked, this, [this] { perform(CardCommand::RankNext); });
    connect(m_box, &ReplyBox::focused, this, [this] { perform(CardCommand::Activate); });
    connect(m_box, &ReplyBox::edited, this, [this](const QString& text) {
        const action::TypeReply typing{m_index, text};
        m_isActive ? m_controller.performQuietly(typing) : m_controller.perform(typing); // reached with Tab
        m_strayKey->hide();
        showText(m_leakWarning, m_controller.view().cards[m_index].leakWarning);
    });
}

void CandidateCard::perform(CardCommand command)
{
    m_controller.perform(action::OnCard{command, m_index});
}

Chip* CandidateCard::hintFor(const QString& text, QAction* action)
{
    auto* chip = new Chip(text, {}, Chip::Look::Hint);
    chip->setObjectName(action->objectName() + "Hint");
    m_keyedHints.emplace_back(chip, action->shortcut().toString(QKeySequence::NativeText));
    connect(chip, &Chip::clicked, this, [this, action] {
        perform(CardCommand::Activate);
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
        return perform(CardCommand::Send);
    }
    QString question = Tr::tr("Press Enter again to send just “%1”.").arg(text);
    if (m_controller.view().cards[m_index].acceptsOutcome)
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
    perform(CardCommand::Activate);
}

void CandidateCard::refresh(const TaskViewState& task, TextStyle style)
{
    const CardView card = m_index < task.cards.size() ? task.cards[m_index] : CardView();
    m_transcript->refresh(card.transcript, style);
    m_isActive = card.isActive;
    m_takesDigits = card.isActive && !task.isAnswering;
    m_summary->clear();
    m_box->showText(card.box ? card.box->text : QString());
    if (m_index >= task.cards.size())
        return;
    setHighlighted(card.isHighlighted);
    for (const auto& [chip, key] : m_keyedHints)
        chip->setKey(m_isActive ? key : QString());
    m_cardCount->setText(card.position);
    showText(m_summary, card.summary);
    const bool showsVerdict = task.step == Step::Rank && card.outcome;
    m_verdict->setVisible(showsVerdict);
    m_verdict->setText(showsVerdict ? labelOf(*card.outcome) : QString());
    styleAs(*m_verdict, card.outcome.value_or(Outcome::Solved));
    m_details->setVisible(task.isPlaying);
    refreshReply(card);
    m_outcomeRow->refresh(card);
    refreshPlace(task);
    showKeys();
}

void CandidateCard::refreshReply(const CardView& card)
{
    m_invitation = card.box ? card.box->invitation : QString();
    m_box->setVisible(card.box.has_value());
    m_send->setVisible(card.box.has_value());
    m_endHere->setVisible(card.offersEnding);
    for (const auto& [command, chip] : m_hints) {
        chip->setText(card.hints.contains(command) ? card.hints.at(command) : QString());
        chip->setVisible(card.hints.contains(command));
    }
    showText(m_leakWarning, card.leakWarning);
    m_transcript->showStream(card.stream);
    showText(m_liveProblem, card.liveProblem);
}

/** Plain keys type while a box has the keyboard, so the card shows either its keys or the outcomes'. */
void CandidateCard::showKeys()
{
    const QWidget* focused = window()->focusWidget();
    const bool isTyping = qobject_cast<const ReplyBox*>(focused) != nullptr;
    m_outcomeRow->showKeys(m_takesDigits && !isTyping);
    for (Chip* chip : {m_send, m_endHere})
        chip->setKeyWorks(focused == m_box);
    m_box->setPlaceholderText(m_isActive && !isTyping ? Tr::tr("Press Enter to type here") : m_invitation);
}

void CandidateCard::refreshPlace(const TaskViewState& task)
{
    const size_t count = task.cards.size();
    m_placeRow->setVisible(task.isRanking);
    while (m_places.size() < count) {
        const int place = static_cast<int>(m_places.size()) + 1;
        Chip* chip = m_places.emplace_back(new Chip(QString::number(place), {}, Chip::Look::Tab));
        chip->setObjectName(QString("place%1").arg(place));
        chip->setAccessibleName(Tr::tr("Give %1 place %2").arg(cardLetter(m_index)).arg(place));
        connect(chip, &Chip::clicked, this, [this, place] {
            m_controller.perform(action::SetRank{m_index, place});
        });
        m_placeChips->addWidget(chip);
    }

    const int place = task.cards[m_index].place;
    for (size_t i = 0; i < m_places.size(); ++i) {
        m_places[i]->setVisible(i < count);
        m_places[i]->setCompact(count > 6);
        m_places[i]->setChecked(place == static_cast<int>(i) + 1);
    }
    m_pick->setText(task.cards[m_index].pick);
    m_pick->setVisible(task.isRanking);
}

} // namespace secondturn
