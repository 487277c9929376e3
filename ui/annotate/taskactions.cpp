#include "ui/annotate/taskactions.h"

#include "ui/window/actions.h"

#include <QAction>
#include <QWidget>

namespace secondturn {

namespace {

QAction* addTaskAction(QWidget* page, Action which)
{
    QAction* action = makeAction(which, page);
    page->addAction(action);
    return action;
}

} // namespace

TaskActions::TaskActions(QWidget* page)
    : undo(addTaskAction(page, Action::Undo))
    , redo(addTaskAction(page, Action::Redo))
    , reuseReply(addTaskAction(page, Action::ReuseReply))
    , couldNotAnswer(addTaskAction(page, Action::CouldNotAnswer))
    , changeReply(addTaskAction(page, Action::ChangeReply))
    , writeAnswer(addTaskAction(page, Action::WriteAnswer))
    , stopOrRetry(addTaskAction(page, Action::StopOrRetry))
    , goOnWithout(addTaskAction(page, Action::GoOnWithout))
    , details(addTaskAction(page, Action::Details))
    , editIntent(addTaskAction(page, Action::EditIntent))
    , nextCard(addTaskAction(page, Action::NextCard))
    , previousCard(addTaskAction(page, Action::PreviousCard))
    , note(addTaskAction(page, Action::Note))
    , skipOrFlag(addTaskAction(page, Action::SkipOrFlag))
    , earlier(addTaskAction(page, Action::Earlier))
    , later(addTaskAction(page, Action::Later))
    , history(addTaskAction(page, Action::History))
    , rawView(addTaskAction(page, Action::RawView))
    , guidelines(addTaskAction(page, Action::Guidelines))
    , all(page->actions())
{
    rawView->setCheckable(true);
}

} // namespace secondturn
