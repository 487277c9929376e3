#pragma once

#include <QObject>

class QAction;

namespace secondturn {

/** The Annotate page's shortcuts, which outlive each annotator's workbench. */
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
