#include "ui/widgets/waitdialog.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"

#include <QProgressBar>

namespace secondturn {

WaitDialog::WaitDialog(QWidget* parent, const QString& activity)
    : QDialog(parent)
{
    setObjectName("waiting");
    setWindowTitle(Tr::tr("SecondTurn"));
    setMinimumWidth(24 * fontMetrics().height());
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setAccessibleName(Tr::tr("Progress"));
    QPushButton* cancel = makeButton(Tr::tr("Cancel"), "cancel");
    setLayout(padded(column({makeParagraph(activity), bar, row({Stretch(), cancel})}, 14), 18, 16));
    connect(&m_job, &BackgroundJob::progressed, bar, &QProgressBar::setValue);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
}

void WaitDialog::waitForJob()
{
    if (!m_job.endsWithin(std::chrono::milliseconds(70)))
        exec();
    if (const std::exception_ptr failure = std::exchange(m_failure, {});
        failure && !failureIs<Cancelled>(failure))
        showError(parentWidget(), messageOf(failure));
}

} // namespace secondturn
