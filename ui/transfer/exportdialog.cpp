#include "ui/transfer/exportdialog.h"

#include "storage/export/exportsummary.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/scroller.h"

#include <QFormLayout>

namespace secondturn {

ExportDialog::ExportDialog(QWidget* parent, std::shared_ptr<Study> study)
    : FormDialog(parent, Tr::tr("Export"), Tr::tr("Export…"))
    , m_study(std::move(study))
    , m_format(makeTermBox<ExportFormat>("format"))
    , m_rule(makeTermBox<PairRule>("rule"))
    , m_summary(makeParagraph())
    , m_warnings(makeParagraph({}, TextRole::Warning))
{
    m_summary->setObjectName("summary");
    auto* form = new QFormLayout;
    form->addRow(Tr::tr("Format"), m_format);
    form->addRow(Tr::tr("Pairs from"), m_rule);
    setContent(column(
        {form, {new Panel(column({new Scroller(column({m_summary, m_warnings, Stretch()}))})), 1}}, 12));
    resize(600, 440);
    for (const QComboBox* box : {m_format, m_rule})
        connect(box, &QComboBox::currentIndexChanged, this, &ExportDialog::count);
    count();
}

ExportOptions ExportDialog::options() const
{
    return {static_cast<ExportFormat>(m_format->currentIndex()),
            {.rule = static_cast<PairRule>(m_rule->currentIndex())}};
}

void ExportDialog::count()
{
    m_rule->setEnabled(options().format != ExportFormat::Native);
    m_summary->setText(Tr::tr("Counting…"));
    m_warnings->clear();
    m_job.start([study = m_study, chosen = options()](
                    const JobControl& control) { return exportStudy(*study, {}, chosen, control); },
                [this](const ExportSummary& summary) {
                    m_summary->setText(describe(summary).join('\n'));
                    m_warnings->setText(warningsOf(summary).join('\n'));
                },
                [this](const std::exception_ptr& failure) { m_summary->setText(messageOf(failure)); });
}

} // namespace secondturn
