#pragma once

#include "models/common/backgroundjob.h"
#include "storage/export/exporter.h"
#include "storage/import/importer.h"
#include "ui/widgets/banner.h"

#include <QTimer>

class QProgressBar;
class QPushButton;

namespace secondturn {

/** Runs one import or export at a time while work goes on, with progress and Cancel, and then says how it
 * went. */
class TransferBar : public Banner
{
    Q_OBJECT

public:
    /** An open study, or the path of one to make. */
    using Target = std::variant<std::shared_ptr<Study>, QString>;

    TransferBar();

    bool isBusy() const { return m_job.isRunning(); }
    void startImport(const Target& target, const QStringList& files, const ImportOptions& options = {});
    void startExport(const std::shared_ptr<Study>& study, const QString& path, const ExportOptions& options);
    /** Cancels what is running, waits until it has cleaned up, and hides. */
    void stop();

signals:
    void imported(const QString& studyPath);

private:
    bool begin(const QString& activity);
    void end(const QString& message, Tone tone, const QStringList& details = {});
    /** Says why an import stopped, and offers a way to try again where there is one. */
    void importFailed(const std::exception_ptr& failure, const Target& target, const QStringList& files,
                      const ImportOptions& options);
    void offer(const QString& text, std::function<void()> retry);
    void fail(const std::exception_ptr& failure);

    QProgressBar* m_progress;
    QPushButton* m_cancel;
    QPushButton* m_retryButton;
    QPushButton* m_showDetails;
    QPushButton* m_dismiss;
    QStringList m_details;
    std::function<void()> m_retry;
    QTimer m_goodNewsTimer; // only a message that needs no attention goes away by itself
    BackgroundJob m_job;
};

} // namespace secondturn
