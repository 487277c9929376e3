#pragma once

#include "models/protocol/seat.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace secondturn {

class Chip;

/** The pages, and below them who is labelling and whether their work is saved. */
class Sidebar : public QWidget
{
    Q_OBJECT

public:
    Sidebar();

    /** A button that follows a checkable action. */
    void addPage(QAction* action, Role shownTo);
    /** For a pack, whose annotator is settled and has this to do. */
    void offerHandIn(QPushButton* button);
    void showSeat(const Seat& seat);
    void showState(const QString& annotator, bool saved);

signals:
    void annotatorClicked();
    void roleClicked();

private:
    QBoxLayout* m_pages;
    QList<QWidget*> m_leadPages;
    Chip* m_role;
    Chip* m_annotator;
    QLabel* m_saved;
    QLabel* m_notSaved;
};

} // namespace secondturn
