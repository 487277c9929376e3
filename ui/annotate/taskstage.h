#pragma once

#include "models/protocol/taskviewstate.h"

#include <QWidget>

class QBoxLayout;

namespace secondturn {

/** Shares a task's room out: the query and intent lie above the cards or, if they are long, beside them. */
class TaskStage : public QWidget
{
public:
    TaskStage(QWidget* query, QWidget* intent, QWidget* tagging, QWidget* cards, QWidget* questions);

    void refresh(const TaskViewState& task);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();
    void placeQuestions(int roomyColumn, int columnsTaken);

    QBoxLayout* m_briefLayout;
    QWidget* m_brief; // the query and the intent
    QWidget* m_tagging;
    QWidget* m_cards;
    QWidget* m_questions;
    QBoxLayout* m_work; // the tags or the cards, and the questions
    QBoxLayout* m_layout;
    Step m_step = Step::Read;
    int m_cardCount = 0;
    bool m_isBriefLong = false;
};

} // namespace secondturn
