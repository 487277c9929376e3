#pragma once

#include "models/protocol/tasksession.h"

#include <QWidget>

class QBoxLayout;

namespace secondturn {

/** Shares a task's room out: the query and intent lie above the cards or, if they are long, beside them. */
class TaskStage : public QWidget
{
public:
    TaskStage(QWidget* query, QWidget* intent, QWidget* tagging, QWidget* cards);

    void refresh(const TaskSession& session);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();

    QBoxLayout* m_briefLayout;
    QWidget* m_brief; // the query and the intent
    QWidget* m_tagging;
    QWidget* m_cards;
    QBoxLayout* m_layout;
    Step m_step = Step::Read;
    int m_cardCount = 0;
    bool m_isBriefLong = false;
};

} // namespace secondturn
