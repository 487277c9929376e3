#include "ui/widgets/jobstatus.h"

#include "ui/widgets/chip.h"
#include "ui/widgets/controls.h"

namespace secondturn {

JobStatus::JobStatus()
    : m_label(makeParagraph({}, TextRole::Muted))
{
    auto* cancel = new Chip(Tr::tr("Cancel"), {}, Chip::Look::Hint);
    m_cancel = cancel;
    m_label->setObjectName("status");
    cancel->setObjectName("cancelJob");
    setLayout(row({cancel, {m_label, 1}}, 4));
    cancel->hide();
    connect(cancel, &Chip::clicked, this, [this] { std::ranges::for_each(m_jobs, &BackgroundJob::cancel); });
}

void JobStatus::follow(BackgroundJob& job, const QString& activity)
{
    m_jobs.push_back(&job);
    connect(&job, &BackgroundJob::progressed, this, [this, &job, activity](int percent) {
        if (!job.isRunning() || job.runningTime() < std::chrono::milliseconds(50))
            return;
        m_label->setText(activity.arg(percent));
        m_cancel->show();
    });
}

void JobStatus::setText(const QString& text)
{
    m_label->setText(text);
    m_cancel->hide();
}

} // namespace secondturn
