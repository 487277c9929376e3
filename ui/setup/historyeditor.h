#pragma once

#include "models/common/backgroundjob.h"
#include "models/study/history.h"
#include "storage/history/withdrawal.h"
#include "ui/widgets/panel.h"

class QLabel;
class QPushButton;

namespace secondturn {

class PlainTable;
class SetupDocument;

/** The imports, edits and model jobs, each with Undo, and what is withdrawn, with Restore. */
class HistoryEditor : public Panel
{
    Q_OBJECT

public:
    explicit HistoryEditor(SetupDocument& document);

signals:
    void dataChanged();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void reload();
    void display(const std::vector<HistoryEntry>& history, const Withdrawn& withdrawn);
    const HistoryEntry* chosen() const;
    void enableButtons();
    void undo();
    void restore();

    SetupDocument& m_document;
    std::vector<HistoryEntry> m_entries; // newest first
    Withdrawn m_withdrawn;
    PlainTable* m_history;
    PlainTable* m_withdrawnList;
    QPushButton* m_undo;
    QPushButton* m_restore;
    QLabel* m_outcome;
    QWidget* m_withdrawnPart;
    BackgroundJob m_job;
};

} // namespace secondturn
