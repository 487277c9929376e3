#pragma once

#include "storage/annotate/taskcontroller.h"
#include "ui/annotate/taskactions.h"

#include <QWidget>

class QLabel;

namespace secondturn {

class Banner;
class TaskHeader;
class TaskView;

/** One annotator's controller on screen: the task or the end of the queue, and what the shortcuts do. */
class TaskPane : public QWidget
{
    Q_OBJECT

public:
    /** Throws Error if `person` can't annotate. */
    TaskPane(const std::shared_ptr<Study>& study, const QString& person, const TaskActions& actions);
    ~TaskPane() override;

    TaskController& controller() { return m_controller; }

signals:
    void importRequested();
    void handInRequested();
    void saveElsewhereRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void connectActions();
    void stopOrRetry();
    std::optional<TaskViewState> task() const;
    void enableActions(const std::optional<TaskViewState>& task);
    void refresh();
    void refreshEnding();
    void claimHeight();
    bool mayLeaveTask();

    std::shared_ptr<Study> m_study;
    const TaskActions& m_actions;
    TaskController m_controller;
    bool m_isPack;
    bool m_hasQuestions = false;
    TaskHeader* m_header;
    Banner* m_problem;
    Banner* m_revising;
    Banner* m_tip;
    TaskView* m_view;
    QLabel* m_endingTitle;
    QLabel* m_endingText;
    QWidget* m_onward;
    QWidget* m_ending;
    QWidget* m_keyboardHome = nullptr;
    std::optional<std::tuple<Task, Step, size_t>> m_place; // the task, step and card last shown
};

} // namespace secondturn
