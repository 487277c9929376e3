#pragma once

#include "models/protocol/taskviewstate.h"
#include "storage/annotate/taskcontroller.h"

#include <QWidget>

class QLabel;

namespace secondturn {

class Chip;

/** Where a card's annotator says how its conversation ended. */
class OutcomeRow : public QWidget
{
public:
    OutcomeRow(TaskController& controller, size_t card);

    void refresh(const CardView& card);
    /** A key is shown only while pressing it would give that outcome. */
    void showKeys(bool shown);

private:
    QLabel* m_question;
    std::vector<Chip*> m_chips;
};

void styleAs(Chip& chip, Outcome outcome);
/** Whether `text` is just the key of an outcome. */
bool isOutcomeKey(const QString& text);

} // namespace secondturn
