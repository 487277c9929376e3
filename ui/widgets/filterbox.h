#pragma once

#include <QLineEdit>
#include <QTimer>

class QCompleter;
class QStringListModel;

namespace secondturn {

/** A line for a filter, which completes the term under the cursor. */
class FilterBox : public QLineEdit
{
    Q_OBJECT

public:
    FilterBox();

    /** The study's own terms. Those of the fixed vocabularies are always on offer. */
    void offer(const QStringList& terms);

signals:
    /** Typing has paused, or Enter was pressed. */
    void settled();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    qsizetype termStart() const;
    void showCompletions();

    QStringListModel* m_terms;
    QCompleter* m_completer;
    QTimer m_pause;
};

} // namespace secondturn
