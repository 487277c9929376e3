#pragma once

#include "models/protocol/taskviewstate.h"
#include "storage/annotate/taskcontroller.h"
#include "ui/annotate/taskactions.h"
#include "ui/text/textview.h"

#include <QWidget>

namespace secondturn {

class CardGrid;
class IntentPanel;
class QueryPanel;
class QuestionPanel;
class TaggingPanel;
class TaskFooter;
class TaskStage;

/** The task itself, laid out for its step. It turns plain keys into edits. */
class TaskView : public QWidget
{
public:
    TaskView(TaskController& controller, const TaskActions& actions);

    void refresh(const TaskViewState& task);
    TextStyle textStyle() const;
    /** Where the next key belongs: the box that awaits text, else the view itself. */
    QWidget* keyboardHome();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /** With large text, what is only a reminder gives way. */
    bool isLow() const;
    bool handleCommonKey(const QKeyEvent& event);
    bool handleAnsweringKey(const QKeyEvent& event);
    bool handleReadingKey(const QKeyEvent& event);
    bool handlePlayingKey(const QKeyEvent& event);
    bool handleRankingKey(const QKeyEvent& event);

    TaskViewState m_task; // as it is shown
    TaskController& m_controller;
    const TaskActions& m_actions;
    QueryPanel* m_query;
    IntentPanel* m_intent;
    TaggingPanel* m_tagging;
    CardGrid* m_cards;
    QuestionPanel* m_questions;
    TaskStage* m_stage;
    TaskFooter* m_footer;
};

} // namespace secondturn
