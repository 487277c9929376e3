#pragma once

#include "models/protocol/taskviewstate.h"
#include "ui/annotate/candidatecard.h"
#include "ui/widgets/scroller.h"

namespace secondturn {

/** The cards, side by side, in rows, or in one row that scrolls. They are kept from task to task. */
class CardGrid : public Scroller
{
public:
    CardGrid(TaskController& controller, const TaskActions& actions);

    void refresh(const TaskViewState& task, TextStyle style);
    void refreshCard(const TaskViewState& task, size_t card, TextStyle style);
    /** Null while no card is shown. */
    CandidateCard* activeCard() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();
    void revealActiveCard();

    TaskController& m_controller;
    const TaskActions& m_actions;

    std::vector<CandidateCard*> m_cards;
    int m_count = 0;
    bool m_playing = false;
    std::tuple<size_t, Step, Task> m_focus; // the active card, and when it was brought into view
};

} // namespace secondturn
