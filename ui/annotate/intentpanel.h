#pragma once

#include "models/protocol/taskviewstate.h"
#include "storage/annotate/taskcontroller.h"
#include "ui/annotate/taskactions.h"
#include "ui/text/textview.h"
#include "ui/widgets/panel.h"

class QLabel;

namespace secondturn {

class Chip;
class PagedText;
class ReplyBox;
class Scroller;

/** Who the annotator is to be, or the box in which they make that up. Empty and hidden before step 3. */
class IntentPanel : public Panel
{
public:
    IntentPanel(TaskController& controller, const TaskActions& actions);

    void refresh(const TaskViewState& task, TextStyle style);
    QWidget* editor() const;
    void scrollByKey(int key);

private:
    TaskController& m_controller;
    QLabel* m_caption;
    PagedText* m_goal;
    QLabel* m_answers;
    Scroller* m_scroller;
    ReplyBox* m_box;
    Chip* m_done;
    Chip* m_change;
};

} // namespace secondturn
