#include "ui/team/assigndialog.h"

#include "models/common/unicode.h"
#include "models/team/teamtables.h"
#include "storage/tables/annotatorstore.h"
#include "storage/tables/setupstore.h"
#include "storage/team/assign.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/plaintable.h"
#include "ui/widgets/scroller.h"
#include "ui/widgets/waitdialog.h"

#include <QLineEdit>
#include <QListWidget>
#include <QSpinBox>

namespace secondturn {

namespace {

class AssignDialog : public FormDialog
{
public:
    AssignDialog(QWidget* parent, std::shared_ptr<Study> study)
        : FormDialog(parent, Tr::tr("Assign Tasks"), Tr::tr("Assign"))
        , m_study(std::move(study))
    {
        const AssignmentRequest last = readLastAssignment(*m_study);
        m_overlap->setValue(last.overlap);
        m_share->setValue(qRound(last.share * 100));
        m_intents->setValue(readSetup(*m_study).protocol.intentsPerQuery);
        m_team->setAccessibleName(Tr::tr("Team"));
        m_newNames->setPlaceholderText(Tr::tr("More names, with commas"));
        m_newNames->setAccessibleName(m_newNames->placeholderText());
        for (const auto& [widget, name] :
             std::initializer_list<std::pair<QWidget*, const char*>>{{m_team, "team"},
                                                                     {m_newNames, "newNames"},
                                                                     {m_overlap, "overlap"},
                                                                     {m_share, "share"},
                                                                     {m_intents, "intents"}})
            widget->setObjectName(name);
        for (const Annotator& person : readAnnotators(*m_study)) {
            if (person.kind == AnnotatorKind::Person && !person.excluded)
                (new QListWidgetItem(person.name, m_team))
                    ->setCheckState(last.team.contains(person.name) ? Qt::Checked : Qt::Unchecked);
        }

        QBoxLayout* choices = column({makeLabel(Tr::tr("Team"), TextRole::Heading), {m_team, 1}, m_newNames});
        for (QSpinBox* box : {m_overlap, m_share, m_intents}) {
            choices->addLayout(row({box, {makeParagraph(box->accessibleName()), 1}}));
            connect(box, &QSpinBox::valueChanged, this, &AssignDialog::preview);
        }
        Scroller* remarks =
            (new Scroller(column({m_headline, m_remarks, Stretch()})))->asTabStop(Tr::tr("Summary"));
        setContent(panes({{choices, 2},
                          {column({makeLabel(Tr::tr("Workload, in tasks"), TextRole::Heading),
                                   {m_workload, 3},
                                   {remarks, 2}}),
                           3}},
                         24));
        setSizeInLines(56, isCramped() ? 54 : 34);
        m_newNames->setFocus();
        connect(m_team, &QListWidget::itemChanged, this, &AssignDialog::preview);
        connect(m_newNames, &QLineEdit::textChanged, this, &AssignDialog::preview);
        connect(&m_job, &BackgroundJob::progressed, this, [this](int percent) {
            if (m_job.isRunning())
                m_headline->setText(Tr::tr("Computing… %1%").arg(percent));
        });
        preview();
    }

    AssignmentRequest request() const
    {
        AssignmentRequest request{{}, m_overlap->value(), m_share->value() / 100.0, m_intents->value()};
        for (int line = 0; line < m_team->count(); ++line) {
            if (m_team->item(line)->checkState() == Qt::Checked)
                request.team << m_team->item(line)->text();
        }
        request.team << namesIn(m_newNames->text());
        request.team.removeDuplicates();
        return request;
    }

private:
    void preview()
    {
        acceptButton()->setEnabled(false);

        m_job.start([study = m_study, asked = request()](
                        const JobControl& control) { return previewAssignment(*study, asked, control); },
                    [this](const AssignmentSummary& summary) {
                        display(summary, workloadHeadline(summary));
                        acceptButton()->setEnabled(true);
                    },
                    [this](const std::exception_ptr& failure) { display({}, messageOf(failure)); });
    }

    void display(const AssignmentSummary& summary, const QString& headline)
    {
        const TextTable table = workloadTable(summary);
        m_workload->display(table.header, table.rows);
        m_headline->setText(headline);
        showText(m_remarks, summary.remarks().join('\n'));
    }

    std::shared_ptr<Study> m_study;
    QListWidget* m_team = new QListWidget;
    QLineEdit* m_newNames = new QLineEdit;
    QSpinBox* m_overlap = makeSpinBox(Tr::tr("labels for each task"), 1, 99, 1);
    QSpinBox* m_share = makeSpinBox(Tr::tr("% of the tasks get that many; the others get one"), 0, 100, 100);
    QSpinBox* m_intents = makeSpinBox(Tr::tr("intents per query, at most"), 1, maxIntentsPerQuery, 1);
    PlainTable* m_workload = new PlainTable("workload", Tr::tr("Workload, in tasks"), 0);
    QLabel* m_headline = makeParagraph();
    QLabel* m_remarks = makeParagraph({}, TextRole::Warning);
    BackgroundJob m_job;
};

} // namespace

bool askAndAssign(QWidget* parent, const std::shared_ptr<Study>& study)
{
    std::optional<AssignmentRequest> request;
    showingErrors(parent, [&] {
        if (AssignDialog dialog(parent, study); dialog.exec() == QDialog::Accepted)
            request = dialog.request();
    });
    return request && WaitDialog(parent, Tr::tr("Assigning…")).await([&](const JobControl& control) {
        return assignTasks(*study, *request, control);
    });
}

} // namespace secondturn
