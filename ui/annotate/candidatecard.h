#pragma once

#include "models/protocol/taskviewstate.h"
#include "storage/annotate/taskcontroller.h"
#include "ui/annotate/taskactions.h"
#include "ui/text/textview.h"
#include "ui/widgets/panel.h"

class QLabel;

namespace secondturn {

class Chip;
class FlowLayout;
class OutcomeRow;
class ReplyBox;
class Scroller;
class Transcript;

/** One candidate: its conversation, the box to reply in, and its outcome or its place. */
class CandidateCard : public Panel
{
public:
    CandidateCard(TaskController& controller, const TaskActions& actions, size_t index);

    void refresh(const TaskViewState& task, TextStyle style);
    /** The reply box while there is something to type, else null. */
    QWidget* editor() const;
    Scroller& scroller() const;

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void perform(CardCommand command);
    Chip* hintFor(const QString& text, QAction* action);
    void sendByKey();
    void refreshReply(const CardView& card);
    void showKeys();
    void refreshPlace(const TaskViewState& task);

    TaskController& m_controller;
    size_t m_index;
    bool m_isActive = false;
    bool m_takesDigits = false;                          // for its outcome
    QString m_invitation;                                // what the empty box says
    std::vector<std::pair<Chip*, QString>> m_keyedHints; // a hint shows its key only on the active card
    QLabel* m_cardCount;
    Chip* m_verdict;
    QLabel* m_summary;
    Transcript* m_transcript;
    ReplyBox* m_box;
    QLabel* m_leakWarning;
    QLabel* m_strayKey;
    QLabel* m_liveProblem;
    Chip* m_send;
    Chip* m_endHere;
    std::map<CardCommand, Chip*> m_hints;
    Chip* m_details;

    OutcomeRow* m_outcomeRow;
    Chip* m_pick;
    FlowLayout* m_placeChips;
    std::vector<Chip*> m_places;
    QWidget* m_placeRow;
};

} // namespace secondturn
