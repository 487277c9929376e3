#include "ui/annotate/taskactions.h"

#include "models/common/tr.h"

#include <QAction>
#include <QWidget>

namespace secondturn {

namespace {

QAction* addTaskAction(QWidget* page, const char* name, const QString& text, const QList<QKeySequence>& keys)
{
    auto* action = new QAction(text, page);
    action->setObjectName(name);
    action->setShortcuts(keys);
    action->setAutoRepeat(false);
    page->addAction(action);
    return action;
}

} // namespace

TaskActions::TaskActions(QWidget* page)
    : undo(addTaskAction(page, "undo", Tr::tr("Undo"), {Qt::CTRL | Qt::Key_Z}))
    , redo(addTaskAction(page, "redo", Tr::tr("Redo"),
                         {Qt::CTRL | Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z}))
    , reuseReply(addTaskAction(page, "reuseReply", Tr::tr("Reuse My Last Reply"), {Qt::CTRL | Qt::Key_R}))
    , couldNotAnswer(
          addTaskAction(page, "couldNotAnswer", Tr::tr("I Couldn't Answer That"), {Qt::CTRL | Qt::Key_K}))
    , changeReply(addTaskAction(page, "changeReply", Tr::tr("Change My Reply"), {Qt::CTRL | Qt::Key_B}))
    , writeAnswer(
          addTaskAction(page, "writeAnswer", Tr::tr("Write the Final Answer"), {Qt::CTRL | Qt::Key_G}))
    , stopOrRetry(addTaskAction(page, "stopOrRetry", Tr::tr("Stop or Retry the Live Answer"), {Qt::Key_F5}))
    , goOnWithout(addTaskAction(page, "goOnWithout", Tr::tr("Go On Without the Live Answer"), {Qt::Key_F6}))
    , details(addTaskAction(page, "details", Tr::tr("Faults, Kind and Ratings…"), {Qt::CTRL | Qt::Key_D}))
    , editIntent(
          addTaskAction(page, "editIntent", Tr::tr("Change the Intent I Wrote"), {Qt::CTRL | Qt::Key_T}))
    , nextCard(addTaskAction(page, "nextCard", Tr::tr("Next Card"), {Qt::CTRL | Qt::Key_Tab}))
    , previousCard(
          addTaskAction(page, "previousCard", Tr::tr("Previous Card"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Tab}))
    , note(addTaskAction(page, "note", Tr::tr("Note…"), {Qt::Key_F2}))
    , skipOrFlag(addTaskAction(page, "skipOrFlag", Tr::tr("Skip or Flag…"), {Qt::Key_F8}))
    , earlier(addTaskAction(page, "earlier", Tr::tr("Earlier Task"), {Qt::ALT | Qt::Key_Left}))
    , later(addTaskAction(page, "later", Tr::tr("Later Task"), {Qt::ALT | Qt::Key_Right}))
    , history(addTaskAction(page, "history", Tr::tr("All Earlier Tasks…"), {Qt::CTRL | Qt::Key_H}))
    , rawView(addTaskAction(page, "rawView", Tr::tr("Raw Text"), {Qt::CTRL | Qt::Key_U}))
    , guidelines(addTaskAction(page, "guidelines", Tr::tr("Guidelines and Keys"), {Qt::Key_F1}))
    , all(page->actions())
{
    rawView->setCheckable(true);
}

} // namespace secondturn
