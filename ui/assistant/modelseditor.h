#pragma once

#include "models/common/backgroundjob.h"
#include "ui/setup/setupdocument.h"
#include "ui/widgets/panel.h"

class QListWidget;
class QPushButton;

namespace secondturn {

class JobPanel;

/** The study's endpoints, which of them continues which system, and the batch jobs. */
class ModelsEditor : public QWidget
{
    Q_OBJECT

public:
    explicit ModelsEditor(SetupDocument& document);

    bool isBusy() const;

signals:
    /** A job has added to the study. */
    void dataChanged();

protected:
    void showEvent(QShowEvent* event) override;

private:
    std::optional<Endpoint> chosen() const;
    void edit(const Endpoint& endpoint);
    void remove();
    void toggleApproval();
    void readSystemsAgain();
    void showEndpoints();
    void showButtons();
    void showContinuers();

    SetupDocument& m_document;
    QStringList m_systems;
    QListWidget* m_list;
    QPushButton* m_edit;
    QPushButton* m_remove;
    QPushButton* m_approval;
    QLayout* m_continuers;
    JobPanel* m_jobs;
    BackgroundJob m_reading;
};

} // namespace secondturn
