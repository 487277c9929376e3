#pragma once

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

    void refresh();
    /** The active question's box, if it has one. */
    QWidget* editor() const;
    /** Answers the active question, if the key is one of its own. */
    void pressKey(const QString& key);

private:
    struct Shown {
        size_t place = 0; // among the step's questions
        StudyQuestion question;
        std::optional<size_t> card;
        bool operator==(const Shown&) const = default;
    };

    void rebuild();

    TaskController& m_controller;
    QLayout* m_lines;
    Scroller* m_scroller;
    std::vector<Shown> m_shown;
    std::vector<AnswerRow*> m_rows;
    AnswerRow* m_active = nullptr;
    QString m_digits; // typed since it became the active one
};

} // namespace secondturn
