#include "ui/annotate/answerrow.h"

#include "models/common/tr.h"
#include "models/protocol/taskwords.h"
#include "ui/annotate/replybox.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/flowlayout.h"

#include <QPainter>
#include <QStyle>

namespace secondturn {

AnswerRow::AnswerRow(const StudyQuestion& question, const QString& letter)
    : m_question(question)
{
    setObjectName("question:" + question.id + letter);
    const QString text = headingOf(question, letter);
    QBoxLayout* lines = column({makeParagraph(text, TextRole::Heading)}, 4);
    if (const QString aside = asideOf(question); !aside.isEmpty())
        lines->addWidget(makeParagraph(aside, TextRole::Caption));
    setLayout(padded(lines, 10, 4));
    if (!question.isClosed()) {
        m_box = new ReplyBox("answerBox");
        m_box->setAccessibleName(text);
        m_box->setPlaceholderText(invitationOf(question));
        connect(m_box, &ReplyBox::edited, this, &AnswerRow::typed);
        connect(m_box, &ReplyBox::focused, this, &AnswerRow::boxClicked);
        connect(m_box, &ReplyBox::sent, this, &AnswerRow::sent);
        lines->addWidget(m_box);
        return;
    }
    auto* chips = new FlowLayout;
    for (const QString& value : question.values()) {
        const size_t level = m_chips.size();
        // A scale's point is its own key, and needs no second digit beside it.
        Chip* chip = m_chips.emplace_back(keyOfLevel(question, level) == value
                                              ? new Chip(value, {}, Chip::Look::Tab)
                                              : new Chip(value, keyOfLevel(question, level)));
        chip->setObjectName("option:" + value);
        chip->setAccessibleDescription(text);
        connect(chip, &Chip::clicked, this, [this, level] { emit chosen(level); });
        chips->addWidget(chip);
    }
    lines->addLayout(chips);
}

void AnswerRow::display(const std::optional<Answer>& answer, bool isActive)
{
    if (std::exchange(m_isActive, isActive) != isActive)
        update();
    if (m_box)
        m_box->showText(answer ? textOf(*answer) : QString());
    for (Chip* chip : m_chips) {
        chip->setChecked(answer && valuesOf(*answer).contains(chip->text()));
        chip->setKeyWorks(isActive);
        chip->updateGeometry();
    }
}

QWidget* AnswerRow::editor() const
{
    return m_box;
}

void AnswerRow::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int barWidth = 3;
    if (m_isActive)
        QPainter(this).fillRect(QStyle::visualRect(layoutDirection(), rect(), {0, 0, barWidth, height()}),
                                palette().color(QPalette::Highlight));
}

} // namespace secondturn
