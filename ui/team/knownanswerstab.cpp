#include "models/report/sidebyside.h"
#include "storage/team/review.h"
#include "ui/team/casetab.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/filterbox.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/savedfilters.h"
#include "ui/widgets/waitdialog.h"

#include <QFormLayout>

namespace secondturn {

namespace {

class KnownAnswersTab : public CaseTab
{
public:
    explicit KnownAnswersTab(TeamDocument& document)
        : CaseTab(document, "knownAnswers", Tr::tr("Practice and checks"))
    {
        QPushButton* addButton = makeButton(Tr::tr("Add…"), "addKnown");
        QPushButton* removeButton = makeButton(Tr::tr("Make the Query Ordinary"), "removeKnown");
        setControls(row({addButton, Stretch()}), new FlowLayout({m_explain, Stretch(), removeButton}));
        connect(&document, &TeamDocument::loaded, this, [this] {
            const TeamReport& report = m_document.report;
            m_list->display(
                {Tr::tr("Query"), Tr::tr("Used as")}, std::ssize(report.knownAnswers),
                [&report](qsizetype line) {
                    const KnownAnswer& known = report.knownAnswers[line];
                    return QStringList{report.queryTexts.at(known.task.query), labelOf(known.purpose)};
                });
        });
        connect(m_list, &PlainTable::currentMoved, this, &KnownAnswersTab::showCurrent);
        connect(addButton, &QPushButton::clicked, this, &KnownAnswersTab::add);
        connect(m_explain, &QPushButton::clicked, this, &KnownAnswersTab::explain);
        connect(removeButton, &QPushButton::clicked, this, [this] {
            const Filter query({}, std::make_shared<const std::vector<Key>>(1, chosen()->task.query));
            if (showingErrors(this, [&] { removeKnownAnswers(*m_document.study, query); }))
                emit m_document.changed();
        });
    }

private:
    const KnownAnswer* chosen() const
    {
        return m_list->current() ? &m_document.report.knownAnswers[*m_list->current()] : nullptr;
    }

    void showCurrent()
    {
        const KnownAnswer* known = chosen();
        m_explain->setVisible(known && known->purpose == Purpose::Practice);
        displayCase(
            known ? std::optional(known->task.query) : std::nullopt,
            Tr::tr(
                "Label a few clear-cut queries yourself, star them under Browse, and add them here. Annotators get practice tasks first, and then see your answer and your note. Checks are hidden among their other tasks, and scored when you merge."),
            [&](const LabelledQuery& labelled) {
                return knownAnswerArticle(labelled, m_document.report.setup, *known);
            });
    }

    void explain()
    {
        const KnownAnswer known = *chosen();
        const std::optional<QString> text =
            askText(this, Tr::tr("Explanation"), Tr::tr("Annotators read this once they have done the task."),
                    known.ruling.note);
        if (text && showingErrors(this, [&] { setExplanation(*m_document.study, known.task, *text); }))
            emit m_document.changed();
    }

    void add()
    {
        FormDialog dialog(this, Tr::tr("Add Known Answers"), Tr::tr("Add"));
        QComboBox* purposeBox = makeTermBox<Purpose>("purpose");
        auto* authors = new QComboBox;
        for (const auto& [name, member] : m_document.report.members) {
            if (member.quality.judged > 0)
                authors->addItem(name);
        }
        authors->setCurrentText(m_document.lead);
        auto* queries = new FilterBox;
        queries->setText("is:starred -is:practice -is:check");
        QFormLayout* form = makeFormLayout();
        form->addRow(Tr::tr("Use as"), purposeBox);
        form->addRow(Tr::tr("The labels of"), authors);
        form->addRow(Tr::tr("On the queries"),
                     new FlowLayout({{queries, 1}, new SavedFilters(m_document.study, queries)}));
        dialog.setContent(column(
            {makeParagraph(
                 authors->count() > 0
                     ? Tr::tr(
                           "The chosen annotator's labels become the answers, and their notes become the explanations. Labels on practice queries don't count.")
                     : Tr::tr("Nobody has labelled anything yet. Label a few queries first.")),
             form},
            12));
        dialog.acceptButton()->setEnabled(authors->count() > 0);
        dialog.setSizeInLines(34);
        while (dialog.exec() == QDialog::Accepted) {
            const auto purpose = static_cast<Purpose>(purposeBox->currentIndex());
            const auto counts =
                WaitDialog(this, Tr::tr("Searching…"))
                    .await([study = m_document.study, filter = queries->text(),
                            author = authors->currentText(), purpose](const JobControl& control) {
                        return setKnownAnswers(*study, Filter(filter), author, purpose, control);
                    });
            if (!counts)
                continue;
            emit m_document.changed();
            return emit m_document.said(counts->describe(purpose).join(' '));
        }
    }

    QPushButton* m_explain = makeButton(Tr::tr("Explain…"), "explain");
};

} // namespace

QWidget* makeKnownAnswersTab(TeamDocument& document)
{
    return new KnownAnswersTab(document);
}

} // namespace secondturn
