#pragma once

#include "models/protocol/taskviewstate.h"
#include "storage/annotate/taskcontroller.h"
#include "ui/annotate/taskactions.h"

#include <QWidget>

class QLabel;
class QProgressBar;

namespace secondturn {

class Chip;

/** The steps of the task, the time spent on it, and the progress through the study. */
class TaskHeader : public QWidget
{
public:
    TaskHeader(TaskController& controller, const TaskActions& actions);

    void refresh(const std::optional<TaskViewState>& task);
    void refreshProgress();
    void refreshTime();

private:
    TaskController& m_controller;
    std::vector<Chip*> m_steps;
    QLabel* m_time;
    QLabel* m_count;
    QProgressBar* m_bar;
};

} // namespace secondturn
