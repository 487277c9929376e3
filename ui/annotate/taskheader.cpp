#include "ui/annotate/taskheader.h"

#include "models/common/containers.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/flowlayout.h"

#include <QProgressBar>

namespace secondturn {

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
        connect(chip, &Chip::clicked, this, [this, step] { m_controller.perform(action::Visit{step}); });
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
    connect(&controller, &TaskController::progressChanged, this, &TaskHeader::refreshProgress);
}

void TaskHeader::refresh(const std::optional<TaskViewState>& task)
{
    for (const Step step : allOf<Step>()) {
        Chip* chip = m_steps[static_cast<size_t>(step)];
        const StepView* shown = task ? findBy(task->steps, &StepView::step, step) : nullptr;
        chip->setVisible(shown);
        if (!shown)
            continue;
        chip->setText(shown->text);
        chip->setTone(shown->isDone ? Tone::Good : Tone::Accent);
        chip->setChecked(step == task->step);
        chip->setEnabled(shown->canVisit);
        chip->setToolTip(shown->explanation);
    }
    refreshProgress();
}

void TaskHeader::refreshProgress()
{
    const std::optional<TaskProgress>& progress = m_controller.progress();
    m_count->setText(progress ? progress->text() : Tr::tr("Counting…"));
    m_bar->setHidden(progress && progress->isOpenEnded);
    m_bar->setRange(0, progress ? static_cast<int>(std::max<qint64>(progress->total, 1)) : 1);
    m_bar->setValue(progress ? static_cast<int>(progress->done) : 0);
    refreshTime();
}

void TaskHeader::refreshTime()
{
    const int seconds = static_cast<int>(m_controller.seconds());
    showText(m_time, m_controller.hasTask()
                         ? QString("%1:%2").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar('0'))
                         : QString());
}

} // namespace secondturn
