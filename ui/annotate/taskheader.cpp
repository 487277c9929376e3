#include "ui/annotate/taskheader.h"

#include "models/common/containers.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/flowlayout.h"

#include <QProgressBar>

namespace secondturn {

namespace {

QString progressText(const TaskProgress& progress)
{
    const QString done = Tr::tr("%L1 of %L2 done").arg(progress.done).arg(progress.total);
    return progress.skipped == 0 ? done : done + " · " + Tr::tr("%L1 skipped").arg(progress.skipped);
}

} // namespace

TaskHeader::TaskHeader(TaskController& controller, const TaskActions& actions)
    : m_controller(controller)
    , m_time(makeLabel({}, TextRole::Muted))
    , m_count(makeLabel({}, TextRole::Muted))
    , m_bar(new QProgressBar)
{
    auto* steps = new FlowLayout({}, 8);
    for (const Step step : allOf<Step>()) {
        Chip* chip = m_steps.emplace_back(new Chip(labelOf(step), {}, Chip::Look::Tab));
        chip->setObjectName("step:" + idOf(step));
        connect(chip, &Chip::clicked, this,
                [this, step] { m_controller.edit([step](TaskSession& session) { session.visit(step); }); });
        steps->addWidget(chip);
    }
    m_time->setToolTip(Tr::tr("Time on this task, without idle time"));
    m_count->setObjectName("progress");
    m_bar->setTextVisible(false);
    m_bar->setFixedWidth(110);
    m_bar->setAccessibleName(Tr::tr("Progress"));
    steps->add(Stretch());
    steps->add(row({new Chip(Tr::tr("earlier tasks"), actions.history), m_time, m_count, m_bar}, 14));
    setLayout(steps);
    connect(&controller, &TaskController::progressChanged, this, &TaskHeader::refresh);
}

void TaskHeader::refresh()
{
    const TaskSession* session = m_controller.session();
    for (const Step step : allOf<Step>()) {
        Chip* chip = m_steps[static_cast<size_t>(step)];
        chip->setVisible(session && contains(session->steps(), step));
        if (!session)
            continue;
        const bool locked = step == Step::FirstImpression && session->draft().intentShown;
        const bool done = step != session->step() && (step < session->step() || locked);
        chip->setText(done ? "✓ " + labelOf(step) : labelOf(step));
        chip->setTone(done ? Tone::Good : Tone::Accent);
        chip->setChecked(step == session->step());
        chip->setEnabled(session->canVisit(step));
        chip->setToolTip(locked ? Tr::tr("Locked: you have seen what the user wants") : QString());
    }

    const std::optional<TaskProgress>& progress = m_controller.progress();
    m_count->setText(progress ? progressText(*progress) : Tr::tr("Counting…"));
    m_bar->setRange(0, progress ? static_cast<int>(std::max<qint64>(progress->total, 1)) : 1);
    m_bar->setValue(progress ? static_cast<int>(progress->done) : 0);
    refreshTime();
}

void TaskHeader::refreshTime()
{
    const TaskSession* session = m_controller.session();
    const int seconds = session ? static_cast<int>(session->draft().seconds) : 0;
    showText(m_time,
             session ? QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0')) : QString());
}

} // namespace secondturn
