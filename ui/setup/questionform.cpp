#include "ui/setup/questionform.h"

#include "models/common/tr.h"
#include "ui/widgets/controls.h"
#include <QCheckBox>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace secondturn {

namespace {

QLayout* captioned(const QString& caption, QWidget* control)
{
    control->setAccessibleName(caption);
    return column({makeLabel(caption, TextRole::Caption), control}, 2);
}

} // namespace

QuestionForm::QuestionForm()
    : m_text(new QLineEdit)
    , m_about(makeTermBox<Subject>("questionAbout"))
    , m_type(makeTermBox<QuestionType>("questionType"))
    , m_options(new QPlainTextEdit)
    , m_ordered(new QCheckBox(Tr::tr("The options are in order")))
    , m_min(makeSpinBox(Tr::tr("Lowest point"), -1000, 1000, 1))
    , m_max(makeSpinBox(Tr::tr("Highest point"), -1000, 1000, 5))
    , m_minLabel(new QLineEdit)
    , m_maxLabel(new QLineEdit)
    , m_onlyAsking(new QCheckBox(Tr::tr("Only candidates that ask")))
    , m_required(new QCheckBox(Tr::tr("An answer is required")))
{
    m_text->setObjectName("questionText");
    m_options->setObjectName("questionOptions");
    m_options->setTabChangesFocus(true);
    m_options->setPlaceholderText(Tr::tr("One on each line"));
    m_options->setFixedHeight(7 * fontMetrics().height());
    m_ordered->setToolTip(Tr::tr("Agreement then counts neighbouring options as a near miss."));
    m_optionsPart = widgetOf(captioned(Tr::tr("Options"), m_options));
    m_scalePart = widgetOf(column(
        {row({captioned(Tr::tr("Lowest point"), m_min), {captioned(Tr::tr("Its name"), m_minLabel), 1}}),
         row({captioned(Tr::tr("Highest point"), m_max), {captioned(Tr::tr("Its name"), m_maxLabel), 1}})}));
    setLayout(column({captioned(Tr::tr("Question"), m_text), captioned(Tr::tr("Asked about"), m_about),
                      m_onlyAsking, captioned(Tr::tr("Answered with"), m_type), m_optionsPart, m_ordered,
                      m_scalePart, m_required},
                     10));

    for (QLineEdit* line : {m_text, m_minLabel, m_maxLabel})
        connect(line, &QLineEdit::textChanged, this, &QuestionForm::noteEdit);
    for (QComboBox* box : {m_about, m_type})
        connect(box, &QComboBox::currentIndexChanged, this, &QuestionForm::noteEdit);
    for (QCheckBox* box : {m_ordered, m_onlyAsking, m_required})
        connect(box, &QCheckBox::toggled, this, &QuestionForm::noteEdit);
    for (QSpinBox* box : {m_min, m_max})
        connect(box, &QSpinBox::valueChanged, this, &QuestionForm::noteEdit);
    connect(m_options, &QPlainTextEdit::textChanged, this, &QuestionForm::noteEdit);
}

void QuestionForm::noteEdit()
{
    if (m_isFilling)
        return;
    showFieldsOfType();
    emit edited();
}

void QuestionForm::showFieldsOfType()
{
    const StudyQuestion now = question();
    m_onlyAsking->setVisible(now.about == Subject::Candidate);
    m_optionsPart->setVisible(now.hasOptions());
    m_ordered->setVisible(now.type == QuestionType::Choice);
    m_scalePart->setVisible(now.type == QuestionType::Scale);
}

void QuestionForm::display(const StudyQuestion& question)
{
    const QScopedValueRollback filling(m_isFilling, true);
    m_shown = question;
    m_text->setText(question.text);
    m_text->home(false);
    m_about->setCurrentIndex(static_cast<int>(question.about));
    m_type->setCurrentIndex(static_cast<int>(question.type));
    m_options->setPlainText(question.options.join('\n'));
    m_ordered->setChecked(question.ordered);
    m_min->setValue(question.min);
    m_max->setValue(question.max);
    m_minLabel->setText(question.minLabel);
    m_maxLabel->setText(question.maxLabel);
    m_onlyAsking->setChecked(question.onlyAsking);
    m_required->setChecked(question.required);
    showFieldsOfType();
}

StudyQuestion QuestionForm::question() const
{
    StudyQuestion typed{.id = m_shown.id,
                        .text = m_text->text().trimmed(),
                        .about = static_cast<Subject>(m_about->currentIndex()),
                        .type = static_cast<QuestionType>(m_type->currentIndex()),
                        .required = m_required->isChecked(),
                        .retired = m_shown.retired};
    typed.onlyAsking = typed.about == Subject::Candidate && m_onlyAsking->isChecked();
    typed.ordered = typed.type == QuestionType::Choice && m_ordered->isChecked();
    for (const QString& line : m_options->toPlainText().split('\n')) {
        if (typed.hasOptions() && !line.trimmed().isEmpty())
            typed.options << line.trimmed();
    }
    if (typed.type == QuestionType::Scale) {
        typed.min = m_min->value();
        typed.max = m_max->value();
        typed.minLabel = m_minLabel->text().trimmed();
        typed.maxLabel = m_maxLabel->text().trimmed();
    }
    return typed;
}

} // namespace secondturn
