#include "ui/browse/editdialog.h"

#include "models/common/containers.h"
#include "models/common/tr.h"
#include "models/common/unicode.h"
#include "models/study/wording.h"
#include "storage/history/edit.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/scroller.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRadioButton>

namespace secondturn {

EditDialog::EditDialog(QWidget* parent, std::shared_ptr<Study> study, LabelledQuery shown,
                       const Taxonomy& taxonomy)
    : FormDialog(parent, Tr::tr("Edit the Query"), Tr::tr("Save"))
    , m_study(std::move(study))
    , m_shown(std::move(shown))
    , m_edited(m_shown.query)
    , m_affected(makeParagraph({}, TextRole::Warning))
    , m_keep(new QRadioButton(Tr::tr("The meaning is the same: keep them")))
    , m_reopen(new QRadioButton(Tr::tr("Set them aside, and reopen their tasks")))
    , m_problem(makeParagraph({}, TextRole::Error))
{
    constexpr size_t mostParts = 60;
    QBoxLayout* fields = column({makeText("queryText", Tr::tr("Query"), m_edited.text)}, 10);
    if (!m_edited.context.isEmpty())
        fields->addWidget(makeText("context", Tr::tr("Context"), m_edited.context));
    fields->addLayout(makeGold(taxonomy));
    int number = 0;
    for (Intent& intent : std::span(m_edited.intents).first(std::min(mostParts, m_edited.intents.size()))) {
        const QString place = QString::number(++number);
        auto* answers = new QLineEdit(intent.answers.join("; "));
        answers->setObjectName("answers" + place);
        connect(answers, &QLineEdit::textEdited, this, [this, &intent](const QString& text) {
            const QStringList& before = m_shown.query.intent(intent.key)->answers;
            QStringList given = text.split(';');
            std::ranges::transform(given, given.begin(), [](const QString& each) { return each.trimmed(); });
            given.removeAll(QString());
            intent.answers = text == before.join("; ") ? before : given;
            showAffected();
        });
        fields->addWidget(makeText("intent" + place, Tr::tr("Intent %1").arg(place), intent.goal));
        answers->setAccessibleName(Tr::tr("Gold answers"));
        answers->setPlaceholderText(Tr::tr("none; separate several with semicolons"));
        fields->addLayout(row({makeLabel(Tr::tr("Gold answers"), TextRole::Caption), {answers, 1}}));
    }
    number = 0;
    for (Candidate& candidate :
         std::span(m_edited.candidates).first(std::min(mostParts, m_edited.candidates.size())))
        fields->addWidget(makeText("candidate" + QString::number(++number),
                                   Tr::tr("Response of %1").arg(excerpt(candidate.system, 50)),
                                   candidate.text));
    if (std::max(m_edited.intents.size(), m_edited.candidates.size()) > mostParts)
        fields->addWidget(makeParagraph(
            Tr::tr("Only the first %1 are shown. To correct the others, import a corrected file.")
                .arg(mostParts),
            TextRole::Muted));
    fields->addStretch();

    m_affected->setObjectName("affected");
    m_keep->setObjectName("keepLabels");
    m_reopen->setObjectName("reopenTasks");
    m_problem->setObjectName("problem");
    m_problem->hide();
    m_choice = widgetOf(column({m_affected, new FlowLayout({m_keep, m_reopen}, 16)}, 4));
    for (const QRadioButton* option : {m_keep, m_reopen})
        connect(option, &QRadioButton::toggled, this, &EditDialog::showAffected);
    setContent(column({{new Scroller(padded(fields, 2, 2)), 1}, m_choice, m_problem}, 10));
    setSizeInLines(46, 36);
    showAffected();
}

QWidget* EditDialog::makeText(const QString& name, const QString& title, QString& text)
{
    auto* box = new QPlainTextEdit(text);
    box->setObjectName(name);
    box->setAccessibleName(title);
    box->setTabChangesFocus(true);
    const qsizetype lines = std::clamp<qsizetype>(text.size() / 90 + text.count('\n') + 1, 2, 8);
    box->setFixedHeight(static_cast<int>(lines) * fontMetrics().lineSpacing() + 22);
    // The box changes line ends and some spaces as it takes a text, which must not count as a correction.
    const auto typed = [box] {
        return box->document()
            ->toRawText()
            .replace(QChar::ParagraphSeparator, '\n')
            .replace(QChar::LineSeparator, '\n');
    };
    connect(box, &QPlainTextEdit::textChanged, this,
            [this, &text, typed, original = text, untouched = typed()] {
                text = typed() == untouched ? original : typed();
                showAffected();
            });
    return widgetOf(column({makeLabel(title, TextRole::Caption), box}, 3));
}

QLayout* EditDialog::makeGold(const Taxonomy& taxonomy)
{
    Gold& gold = m_edited.gold;
    auto* label = new QComboBox;
    label->setObjectName("goldLabel");
    label->addItems({Tr::tr("none"), Tr::tr("clear"), Tr::tr("ambiguous")});
    label->setCurrentIndex(!gold.ambiguous ? 0 : *gold.ambiguous ? 2 : 1);
    connect(label, &QComboBox::currentIndexChanged, this, [this, &gold](int index) {
        gold.ambiguous = index == 0 ? std::nullopt : std::optional(index == 2);
        showAffected();
    });
    QStringList ids;
    for (const Tag& tag : taxonomy.tags()) {
        if (taxonomy.isOffered(tag))
            ids << tag.id;
    }
    ids << gold.tags;
    ids.removeDuplicates();
    auto* tags = new FlowLayout({makeLabel(Tr::tr("Gold tags"), TextRole::Caption)}, 4);
    for (const QString& id : std::as_const(ids)) {
        auto* chip = new Chip(taxonomy.nameOf(id));
        chip->setObjectName("goldTag:" + id);
        chip->setCompact(true);
        chip->setChecked(gold.tags.contains(id));
        connect(chip, &Chip::clicked, this, [this, &gold, chip, id] {
            toggle(gold.tags, id);
            chip->setChecked(gold.tags.contains(id));
            showAffected();
        });
        tags->addWidget(chip);
    }
    return column({row({labelled(Tr::tr("Gold label"), label), Stretch()}), tags}, 6);
}

void EditDialog::showAffected()
{
    const SetAsideCounts affected = labelsAffected(m_shown, m_edited);
    m_affected->setText(Tr::tr("Labels were made on the old text: %1.").arg(describe(affected)));
    m_choice->setVisible(!affected.isEmpty());
    acceptButton()->setEnabled(m_edited != m_shown.query &&
                               (affected.isEmpty() || m_keep->isChecked() || m_reopen->isChecked()));
}

void EditDialog::accept()
{
    try {
        editQuery(*m_study, m_shown.query, m_edited, m_keep->isChecked() && !m_choice->isHidden());
        FormDialog::accept();
    } catch (const Error& error) {
        showText(m_problem, messageOf(error));
    }
}

} // namespace secondturn
