#pragma once

#include "models/common/backgroundjob.h"
#include "storage/assistant/jobrunner.h"
#include "ui/setup/setupdocument.h"
#include "ui/widgets/panel.h"

#include <QTimer>

class QLabel;
class QPlainTextEdit;
class QProgressBar;
class QPushButton;

namespace secondturn {

class JobForm;

/** Sets up a batch job, counts its requests, and runs it while other work goes on. */
class JobPanel : public Panel
{
    Q_OBJECT

public:
    explicit JobPanel(SetupDocument& document);

    bool isBusy() const { return m_running; }
    /** Cancels the job if it sends to this address. */
    void stopSendingTo(const QString& address);

signals:
    void finished();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void count();
    void start();
    /** By the system that each continues. The job's own endpoint has no system. */
    void connectThenRun(std::map<QString, Endpoint> wanted);
    void run();
    void showEnding(const QStringList& lines);
    void setRunning(bool running);

    SetupDocument& m_document;
    JobForm* m_choices;
    QLabel* m_about;
    QLabel* m_status;
    QProgressBar* m_progress;
    QPushButton* m_start;
    QPushButton* m_cancel;
    QPlainTextEdit* m_log;
    bool m_running = false;
    ModelJob m_counted;
    JobPlan m_plan;
    std::shared_ptr<ChatClient> m_client;
    OwnClients m_own;
    QTimer m_ticker;
    BackgroundJob m_job;
};

} // namespace secondturn
