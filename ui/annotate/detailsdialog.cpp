#include "ui/annotate/detailsdialog.h"

#include "models/common/containers.h"
#include "models/common/tr.h"
#include "models/common/unicode.h"
#include "ui/annotate/transcript.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/panel.h"

#include <QGridLayout>
#include <QKeyEvent>

namespace secondturn {

DetailsDialog::DetailsDialog(QWidget* parent, const TaskViewState& task, TextStyle style)
    : FormDialog(parent, Tr::tr("Details of %1").arg(cardLetter(task.activeCard)), Tr::tr("OK"))
    , m_card(task.activeCard)
    , m_kind(task.cards[m_card].kind.value())
    , m_faults(task.cards[m_card].faults)
    , m_ratings(task.cards[m_card].ratings)
    , m_transcript(new Transcript)
    , m_replayWarning(makeParagraph({}, TextRole::Warning))
    , m_askedBefore(asks(m_kind))
{
    // Two rows of the keyboard, in the order of the chips.
    const QString faultKeys = "ASDFGH";
    const QString kindKeys = "QWERTYUI";
    auto* faults = new FlowLayout;
    for (const Term& fault : standardFaults()) {
        const QString id = fault.id;
        Chip* chip = keyedChip(translatedLabel(fault), faultKeys[faults->count()], "fault:" + id,
                               [this, id] { toggle(m_faults, id); });
        chip->setTone(Tone::Bad);
        m_faultChips.emplace_back(id, chip);
        faults->addWidget(chip);
    }
    auto* kinds = new FlowLayout;
    for (const Kind kind : allOf<Kind>())
        kinds->addWidget(m_kindChips.emplace_back(keyedChip(
            labelOf(kind), kindKeys[kinds->count()], "kind:" + idOf(kind), [this, kind] { m_kind = kind; })));

    m_ratingSection = widgetOf(column(
        {new FlowLayout(
             {makeLabel(Tr::tr("Rate the question"), TextRole::Heading),
              {makeParagraph(Tr::tr("type 1 (poor) to 5 (excellent) for each in turn"), TextRole::Caption),
               1}}),
         makeRatings(task.rubric)}));
    QBoxLayout* labels = column({column({makeLabel(Tr::tr("What went wrong?"), TextRole::Heading), faults}),
                                 column({makeLabel(Tr::tr("What kind of response is it?"), TextRole::Heading),
                                         kinds, m_replayWarning}),
                                 m_ratingSection, Stretch()},
                                18);
    setContent(panes({{makeSubject(task, style), 2}, {labels, 3}}, 18));
    setSizeInLines(70, 36);
    refresh();
    // A button with the focus would take the arrows, which scroll the conversation.
    setFocusPolicy(Qt::ClickFocus);
    setFocus();
}

/** The dialog hides the task, so it brings along what is being judged. */
QLayout* DetailsDialog::makeSubject(const TaskViewState& task, TextStyle style)
{
    constexpr qsizetype longestReminder = 220;
    const QString goal = task.intent ? task.intent->goal : QString();
    auto* brief = new Panel(column({makeLabel(Tr::tr("The user asked"), TextRole::Caption),
                                    makeParagraph(excerpt(task.query.text, longestReminder)),
                                    makeLabel(Tr::tr("What this user wants"), TextRole::Caption),
                                    makeParagraph(excerpt(goal, longestReminder))},
                                   3));
    brief->setTint(Tone::Warning);

    m_transcript->setObjectName("ratedConversation");
    m_transcript->stayAtStart();
    m_transcript->shrinkToFit(5);
    m_transcript->refresh(task.cards[m_card].transcript, style);
    QBoxLayout* conversation = column({makeLabel(cardLetter(m_card), TextRole::Heading), m_transcript}, 6);
    conversation->addStretch();
    QBoxLayout* subject = column({brief, {new Panel(conversation), 1}}, 10);
    brief->setHidden(isCramped());
    return subject;
}

Chip* DetailsDialog::keyedChip(const QString& text, QChar key, const QString& name,
                               const std::function<void()>& change)
{
    auto* chip = m_chipByKey[key.unicode()] = new Chip(text, key);
    chip->setObjectName(name);
    connect(chip, &Chip::clicked, this, [this, change] {
        change();
        refresh();
    });
    return chip;
}

QLayout* DetailsDialog::makeRatings(const std::vector<Criterion>& rubric)
{
    auto* grid = new QGridLayout;
    grid->setColumnStretch(3, 1);
    grid->setHorizontalSpacing(10);
    for (const Criterion& criterion : rubric) {
        const size_t index = m_ratingRows.size();
        const int line = static_cast<int>(index);
        RatingRow& ratingRow = m_ratingRows.emplace_back(RatingRow{criterion.id, makeLabel(), {}});
        QBoxLayout* chips = row({}, 4);
        for (int value = 1; value <= ratingLevels; ++value) {
            Chip* chip = ratingRow.chips.emplace_back(new Chip(QString::number(value), {}, Chip::Look::Tab));
            chip->setAccessibleName(Tr::tr("%1: %2").arg(criterion.name, QString::number(value)));
            connect(chip, &Chip::clicked, this, [this, index, value] { rate(index, value); });
            chips->addWidget(chip);
        }
        ratingRow.pointer->setFixedWidth(fontMetrics().height());
        grid->addWidget(ratingRow.pointer, line, 0);
        grid->addWidget(makeLabel(criterion.name), line, 1);
        grid->addLayout(chips, line, 2);
        grid->addWidget(makeParagraph(criterion.question, TextRole::Caption), line, 3);
    }
    return grid;
}

void DetailsDialog::rate(size_t line, int value)
{
    const QString& criterion = m_ratingRows[line].criterion;
    if (std::exchange(m_ratings[criterion], value) == value)
        m_ratings.erase(criterion);
    m_nextRating = (line + 1) % m_ratingRows.size();
    refresh();
}

void DetailsDialog::refresh()
{
    for (const auto& [id, chip] : m_faultChips)
        chip->setChecked(m_faults.contains(id));
    for (const Kind kind : allOf<Kind>())
        m_kindChips[static_cast<size_t>(kind)]->setChecked(kind == m_kind);
    showText(m_replayWarning,
             asks(m_kind) == m_askedBefore
                 ? QString()
                 : Tr::tr("This changes whether the response asks, so you will role-play it again."));
    m_ratingSection->setHidden(!asks(m_kind) || m_ratingRows.empty());
    for (size_t line = 0; line < m_ratingRows.size(); ++line) {
        const RatingRow& ratingRow = m_ratingRows[line];
        const auto given = m_ratings.find(ratingRow.criterion);
        ratingRow.pointer->setText(line != m_nextRating ? "" : isRightToLeft() ? "←" : "→");
        for (int value = 1; value <= ratingLevels; ++value)
            ratingRow.chips[value - 1]->setChecked(given != m_ratings.end() && given->second == value);
    }
    if (isVisible())
        fit();
}

void DetailsDialog::keyPressEvent(QKeyEvent* event)
{
    const int digit = event->key() - Qt::Key_0;
    if (m_chipByKey.contains(event->key())) {
        m_chipByKey[event->key()]->click();
    } else if (digit >= 1 && digit <= ratingLevels && !m_ratingSection->isHidden()) {
        m_ratings.erase(
            m_ratingRows[m_nextRating].criterion); // typing a digit sets it; only a click takes one off
        rate(m_nextRating, digit);
    } else if (!m_transcript->scrollByKey(event->key())) {
        FormDialog::keyPressEvent(event);
    }
}

} // namespace secondturn
