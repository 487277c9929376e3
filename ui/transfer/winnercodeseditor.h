#pragma once

#include "storage/import/mapping/winnercodes.h"
#include <QWidget>

class QComboBox;
class QGridLayout;

namespace secondturn {

/** Asks what each of a file's winner codes means, beside a row that has it. It hides while there are none. */
class WinnerCodesEditor : public QWidget
{
    Q_OBJECT

public:
    WinnerCodesEditor();

    /** Adds the codes that it doesn't ask about yet. */
    void ask(const std::vector<WinnerCode>& codes);
    /** Forgets all codes and answers, as when another column becomes the winner. */
    void clear();
    WinnerCodes answers() const;
    bool isComplete() const { return answers().size() == m_boxes.size(); }

signals:
    void answered();

private:
    QGridLayout* m_rows;
    std::map<QString, QComboBox*> m_boxes;
};

/** The same in a dialog of its own; empty if that is cancelled. */
std::optional<WinnerCodes> askWinnerCodes(QWidget* parent, const std::vector<WinnerCode>& codes);

} // namespace secondturn
