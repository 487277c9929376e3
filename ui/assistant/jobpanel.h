#pragma once

#include "models/common/backgroundjob.h"
#include "storage/assistant/jobrunner.h"
#include "ui/setup/setupdocument.h"
#include "ui/widgets/panel.h"

#include <QTimer>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace secondturn {

class FilterBox;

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
    enum class Work { Candidates, Intents, Samples, Simulate, JudgeByGold, JudgeByModel };

    void makeForm();
    Work work() const;
    std::optional<Endpoint> endpoint() const;
    QString defaultName() const;
    /** Throws Error while something is missing. */
    ModelJob job() const;
    void showEndpoints();
    void chooseStrategyFile();
    void saveStrategyCopy();
    void count();
    void start();
    void run(const std::shared_ptr<ChatClient>& client);
    void showEnding(const QStringList& lines);
    void setRunning(bool running);

    SetupDocument& m_document;
    QFormLayout* m_form;
    QWidget* m_choices;
    QComboBox* m_work;
    QComboBox* m_endpoint;
    QComboBox* m_strategy;
    QWidget* m_strategyRow = nullptr;
    QLineEdit* m_name;
    QSpinBox* m_number;
    FilterBox* m_filter;
    QSpinBox* m_concurrency;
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
    QTimer m_ticker;
    BackgroundJob m_job;
};

} // namespace secondturn
