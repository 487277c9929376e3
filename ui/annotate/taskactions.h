#pragma once

#include <QObject>

class QAction;

namespace secondturn {

/** The Annotate page's shortcuts. The menu, the hints on screen and the list of keys all come from these. */
struct TaskActions {
    explicit TaskActions(QWidget* page);

    QAction* undo;
    QAction* redo;
    QAction* reuseReply;
    QAction* couldNotAnswer;
    QAction* changeReply;
    QAction* writeAnswer;
    QAction* stopOrRetry;
    QAction* goOnWithout;
    QAction* details;
    QAction* editIntent;
    QAction* nextCard;
    QAction* previousCard;
    QAction* note;
    QAction* skipOrFlag;
    QAction* earlier;
    QAction* later;
    QAction* history;
    QAction* rawView;
    QAction* guidelines;
    QList<QAction*> all;
};

} // namespace secondturn
