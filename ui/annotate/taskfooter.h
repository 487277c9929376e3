#pragma once

#include "models/protocol/taskviewstate.h"
#include "storage/annotate/taskcontroller.h"
#include "ui/annotate/taskactions.h"
#include "ui/window/actions.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace secondturn {

class Chip;

/** The keys that work now, what is still missing, and the button that moves on. */
class TaskFooter : public QWidget
{
public:
    TaskFooter(TaskController& controller, const TaskActions& actions);

    /** If `isLow`, it leaves out the hints that the menus repeat. */
    void refresh(const TaskViewState& task, bool isLow);

private:
    Chip* editChip(Action action, TaskCommand command);

    TaskController& m_controller;
    QLabel* m_rankingHelp;
    Chip* m_allBad;
    QWidget* m_rankingRow;
    Chip* m_back;
    Chip* m_note;
    Chip* m_flag;
    Chip* m_raw;
    QAction* m_rawView;
    QWidget* m_hints = nullptr;
    QLabel* m_blocker;
    QLabel* m_doubt;
    QPushButton* m_advance;
};

} // namespace secondturn
