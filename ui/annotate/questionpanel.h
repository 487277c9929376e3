#pragma once

#include "models/protocol/taskviewstate.h"
#include "storage/annotate/taskcontroller.h"
#include "ui/widgets/panel.h"

namespace secondturn {

class AnswerRow;
class Scroller;

/** The study's own questions for the step. Of those about candidates, it shows the active card's. */
class QuestionPanel : public Panel
{
public:
    explicit QuestionPanel(TaskController& controller);

    void refresh(const TaskViewState& task);
    /** The active question's box, if it has one. */
    QWidget* editor() const;
    /** Answers the active question, if the key is one of its own. */
    void pressKey(const QString& key);

private:
    void rebuild();

    TaskController& m_controller;
    QLayout* m_lines;
    Scroller* m_scroller;
    std::vector<QuestionView> m_shown;
    std::vector<AnswerRow*> m_rows;
    AnswerRow* m_active = nullptr;
    QString m_digits; // typed since it became the active one
};

} // namespace secondturn
