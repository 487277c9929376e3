#include "ui/annotate/outcomerow.h"

#include "ui/widgets/chip.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/flowlayout.h"
#include "ui/window/actions.h"

namespace secondturn {

namespace {

Action actionOf(Outcome outcome)
{
    return nthAction(Action::Solved, static_cast<int>(outcome));
}

} // namespace

void styleAs(Chip& chip, Outcome outcome)
{
    chip.setTone(outcome == Outcome::Solved   ? Tone::Good
                 : outcome == Outcome::Partly ? Tone::Warning
                                              : Tone::Bad);
    chip.setMark(outcome == Outcome::Solved ? "✓" : outcome == Outcome::Partly ? "≈" : "✕");
}

bool isOutcomeKey(const QString& text)
{
    return !text.isEmpty() && std::ranges::any_of(allOf<Outcome>(), [&](Outcome outcome) {
        return text.compare(keyText(actionOf(outcome)), Qt::CaseInsensitive) == 0;
    });
}

OutcomeRow::OutcomeRow(TaskController& controller, size_t card)
    : m_question(makeParagraph({}, TextRole::Caption))
{
    auto* chips = new FlowLayout({}, 4);
    for (const Outcome outcome : allOf<Outcome>()) {
        Chip* chip = m_chips.emplace_back(new Chip(nameOf(actionOf(outcome))));
        chip->setObjectName(idOf(outcome));
        styleAs(*chip, outcome);
        connect(chip, &Chip::clicked, this, [&controller, card, outcome] {
            controller.perform(action::SetOutcome{outcome, card});
        });
        chips->addWidget(chip);
    }
    setLayout(column({m_question, chips}, 4));
}

void OutcomeRow::refresh(const CardView& card)
{
    const bool shown = !card.outcomeQuestion.isEmpty();
    setVisible(shown && (card.acceptsOutcome || !isCramped()));
    setEnabled(card.acceptsOutcome);
    m_question->setText(card.outcomeQuestion);
    for (const Outcome outcome : allOf<Outcome>()) {
        Chip* chip = m_chips[static_cast<size_t>(outcome)];
        if (const bool isChosen = shown && card.outcome == outcome; chip->isChecked() != isChosen) {
            chip->setChecked(isChosen);
            chip->updateGeometry(); // for its mark
        }
    }
}

void OutcomeRow::showKeys(bool shown)
{
    for (const Outcome outcome : allOf<Outcome>())
        m_chips[static_cast<size_t>(outcome)]->setKey(shown && isEnabled() ? keyText(actionOf(outcome))
                                                                           : QString());
}

} // namespace secondturn
