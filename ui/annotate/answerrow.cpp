#include "ui/annotate/answerrow.h"

#include "models/common/tr.h"
#include "ui/annotate/replybox.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/flowlayout.h"
#include <QPainter>
#include <QStyle>

namespace secondturn {

namespace {

/** A scale's point is typed as it is. Other values go by their place, and past the tenth are reached with
 * Tab. */
QString keyOfLevel(const StudyQuestion& question, size_t level)
{
    constexpr size_t digits = 10;
    if (question.type == QuestionType::Scale && question.min >= 0)
        return QString::number(question.min + level);
    return level < digits ? QString::number((level + 1) % digits) : QString();
}

} // namespace

std::optional<size_t> levelOfDigits(const StudyQuestion& question, const QString& typed)
{
    // From the top down, so that "10" is found before "0".
    for (size_t level = question.values().size(); level-- > 0;) {
        if (const QString key = keyOfLevel(question, level); !key.isEmpty() && typed.endsWith(key))
            return level;
    }
    return std::nullopt;
}

AnswerRow::AnswerRow(const StudyQuestion& question, const QString& letter)
    : m_question(question)
{
    setObjectName("question:" + question.id + letter);
    QStringList asides(question.type == QuestionType::Choices ? 1 : 0, Tr::tr("any that apply"));
    for (const auto& [point, name] :
         {std::pair{question.min, question.minLabel}, {question.max, question.maxLabel}}) {
        if (question.type == QuestionType::Scale && !name.isEmpty())
            asides << QString("%1 = %2").arg(QString::number(point), name);
    }
    if (!question.required)
        asides << Tr::tr("optional");
    const QString text = letter.isEmpty() ? question.text : Tr::tr("%1: %2").arg(letter, question.text);
    QBoxLayout* lines = column({makeParagraph(text, TextRole::Heading)}, 4);
    if (!asides.isEmpty())
        lines->addWidget(makeParagraph(asides.join(" · "), TextRole::Caption));
    setLayout(padded(lines, 10, 4));
    if (!question.isClosed()) {
        m_box = new ReplyBox("answerBox");
        m_box->setAccessibleName(text);
        if (question.type == QuestionType::Response)
            m_box->setPlaceholderText(
                Tr::tr("Write it as the assistant would. Other annotators will play it."));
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
