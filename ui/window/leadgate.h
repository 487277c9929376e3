#pragma once

#include "models/protocol/seat.h"

#include <QWidget>

namespace secondturn {

/** Keeps the seat at an open study: it asks before anyone takes the lead's role, and remembers who did. */
class LeadGate : public QObject
{
    Q_OBJECT

public:
    LeadGate(QWidget* view, QString studyPath, Seat seat);

    const Seat& seat() const { return m_seat; }
    bool isOpen() const { return m_seat.role() == Role::Lead; }

    void signIn(const QString& name);
    void rename(const QString& name);
    /** Returns whether the lead's pages may be shown, after asking if they may not yet. */
    bool askToOpen();
    /** The choice holds the next time that this name opens the study here. */
    void choose(Role role);
    void chooseForNow(Role role);

signals:
    void changed();

private:
    QWidget* m_view;
    QString m_studyPath;
    Seat m_seat;
};

} // namespace secondturn
